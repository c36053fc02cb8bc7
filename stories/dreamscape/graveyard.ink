INCLUDE rules.ink
> You come to {place("graveyard")}.
-> hub
