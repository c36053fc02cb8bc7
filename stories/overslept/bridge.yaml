parts:
  tollman-asleep:
    - who: The tollman, asleep
      manner: Official, between snores, with one palm out.
      want: A penny a head.
      lines: ["Geese are a farthing. Are you geese?", "Move along the bridge, please.", "I'm wide awake, Mother."]
