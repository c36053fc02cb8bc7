title: Untitled
opening: { picture: pictures/road.svg } # the cover
stranger: pictures/stranger.svg # the portrait of any creature that has none

party: together # or alone, for a journey each
first: crossroads

sites:
  crossroads: { name: Crossroads, picture: pictures/road.svg }
