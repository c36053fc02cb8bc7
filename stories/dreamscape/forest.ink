INCLUDE rules.ink
> You come to {place("forest")}.
-> hub
