package series

import "maps"

// DeviceID names one browser profile's database.
type DeviceID string

// NewDeviceID returns a fresh device id.
func NewDeviceID() DeviceID { return DeviceID(NewID()) }

// Changes counts the writes that each device has made to a series. Comparing
// two copies' counts tells which is newer, without trusting any clock.
type Changes map[DeviceID]int

// Clone returns a copy of c.
func (c Changes) Clone() Changes { return maps.Clone(c) }

// Next returns the counts after one more write by a device.
func (c Changes) Next(device DeviceID) Changes {
	next := make(Changes, len(c)+1)
	maps.Copy(next, c)
	next[device]++
	return next
}

// Includes reports whether c has seen every write that other has. When neither
// of two copies includes the other, both were changed.
func (c Changes) Includes(other Changes) bool {
	for device, n := range other {
		if c[device] < n {
			return false
		}
	}
	return true
}
