pictures/road.svg:
  shows: A pale road winds over dark hills towards a huge moon, past milestones, a crooked signpost and a windblown tree.
  sound: [wind, faint leaves]
  motion: [glow 70 30, leaves]
pictures/stranger.svg:
  shows: The featureless outline of a head and shoulders in blue-grey mist.
