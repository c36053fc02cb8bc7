INCLUDE rules.ink
> You come to {place("library")}.
-> hub
