game: fortress-of-terror
title: Fortress of Terror
blurb: A roll-and-write for one, with no paper. Fetch the Orb of Ice across ground that crumbles behind you, and bring down the warlord Bram.
cover: pictures/cover.svg
story: story.ink
hero: Wren

scenes:
  garden: { title: The Garden, picture: pictures/garden.svg, accent: "#a6e3a1" }
  crypt: { title: The Crypt, picture: pictures/crypt.svg, accent: "#9fd0f0" }
  tower: { title: The Tower, picture: pictures/tower.svg, accent: "#d9b8f5" }
  chamber: { title: The Chamber, picture: pictures/chamber.svg, accent: "#ffab7a" }
  victory: { title: Felwort, picture: pictures/victory.svg, accent: "#f5d27a" }
  defeat: { title: The Fortress, picture: pictures/defeat.svg, accent: "#ffa99a" }
