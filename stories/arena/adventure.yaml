game: arena
title: The Arena
blurb: A skirmish for one or two, before an Emperor who bores easily. Play it by itself, or step in from a board game in progress.
cover: pictures/cover.svg
story: crowd.ink

scenes:
  sand: { picture: pictures/sand.svg, accent: "#f0c070" }
  emperor: { picture: pictures/emperor.svg, accent: "#dcb4f5" }
  victory: { picture: pictures/victory.svg, accent: "#f5d27a" }
  mercy: { picture: pictures/mercy.svg, accent: "#a9d8f0" }
  death: { picture: pictures/death.svg, accent: "#ffa99a" }
