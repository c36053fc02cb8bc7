// A fight, and the ending.
INCLUDE rules.ink

> Up close, the moon is about the size of a hay cart, and very embarrassed. One of its horns has gone clean through a sail.
// The story forgets everything between visits, except what it is told to remember.
{ recall("ram-beaten"):
    ~ vanish("ram")
    -> hub
}
> {an("ram")} has been standing under it for three days, in love. He lowers his head.
He only wants the heroes off his hill, and will not follow them down.
// The rules run the fight, card by card, and then go to after_fight.
-> fight("ram")

=== hub ===
// "seems" tells the bot in "dreamscape simulate" what players would go for.
+ {has("pole")} [Unhook the moon with the pole # action: easy Strength # seems: tempting]
    -> tug
+ [Climb a sail and push # action: challenging Strength # seems: tempting]
    -> tug

// Both actions come here, and the outcome comes with them.
=== tug ===
{ outcome:
- success:
    > The canvas rips, and the moon bobs up like a cork. It hurries off westward, three days late, and every cockerel in the valley starts at once.
    -> ending("moonset") // one of the endings in adventure.yaml
- failure:
    > The moon creaks, sheds a little dust, and stays where it is.
- mishap:
    > The sails lurch round a quarter turn, and one of them catches {hero()} behind the ear.
    -> wound(3) ->
}
-> hub

// "how" is "won" or "fled", or more rarely "killed", "feared" or "calmed".
=== after_fight(who, how) ===
{ how == "fled":
    > You reach the bottom of the hill rather faster than you went up it.
    -> leave
}
~ remember("ram-beaten", "night")
~ vanish("ram")
> {the("ram")} thinks it over, and goes off to admire a bucket with the moon in it.
-> hub
