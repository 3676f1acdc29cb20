module example.com/pinfall

go 1.26.0

require github.com/maxence-charriere/go-app/v10 v10.1.11
