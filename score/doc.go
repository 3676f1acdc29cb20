// Package score holds the rules of ten-pin bowling for one bowler's game.
//
// A [Game] is a small value: entering or correcting a ball returns a new Game
// and leaves the old one as it was. It stores only what was bowled; marks and
// totals are worked out when asked for, without allocating.
//
// Frames, balls and pins are numbered from 1, as bowlers number them.
package score
