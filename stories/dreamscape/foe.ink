INCLUDE rules.ink
> You come to {place("foe")}.
-> hub
