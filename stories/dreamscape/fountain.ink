INCLUDE rules.ink
> You come to {place("fountain")}.
-> hub
