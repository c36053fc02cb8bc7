INCLUDE rules.ink
> You come to {place("crystal-ball")}.
-> hub
