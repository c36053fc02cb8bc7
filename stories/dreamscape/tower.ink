INCLUDE rules.ink
> You come to {place("tower")}.
-> hub
