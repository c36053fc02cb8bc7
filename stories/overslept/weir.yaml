parts:
  mayor-awake:
    - who: The Mayor, awake
      manner: Just as she was asleep, but crosser.
      want: A name, to put in the minutes.
      lines: ["I was at my post throughout.", "Somebody is going to be very sorry.", "What do you mean, it's evening?"]
