INCLUDE rules.ink
> You come to {place("friend")}.
-> hub
