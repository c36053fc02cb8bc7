INCLUDE rules.ink
> You come to {place("cave")}.
-> hub
