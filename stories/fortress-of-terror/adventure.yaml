game: fortress-of-terror
title: Fortress of Terror
blurb: A roll-and-write for one, with no paper. Fetch the Orb of Ice across ground that crumbles behind you, and bring down the warlord Bram.
story: story.ink
hero: Wren

scenes:
  garden: { title: The Garden, accent: "#a6e3a1" }
  crypt: { title: The Crypt, accent: "#9fd0f0" }
  tower: { title: The Tower, accent: "#d9b8f5" }
  chamber: { title: The Chamber, accent: "#ffab7a" }
  victory: { title: Felwort, accent: "#f5d27a" }
  defeat: { title: The Fortress, accent: "#ffa99a" }
