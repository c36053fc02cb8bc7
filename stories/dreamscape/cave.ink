INCLUDE rules.ink

VAR free_to_go = false
VAR asked = false

~ range("near missile")
~ appear("dragon")
{ telling:
- 1:
    > The path ends at {place("cave")}, where the stones are too warm to stand still on. Across its mouth, a stone's throw off, {an("dragon")} lies on a heap of gold not quite big enough to lie on. {he("dragon")} is young, and has been practising {his("dragon")} voice.
- 2:
    > The rock in front of {place("cave")} has been melted smooth, all but a few patches in the shape of people. {an("dragon")} looks up from sorting coins by year. {he("dragon")} has not finished growing, and {he("dragon")} already fills the entrance.
- else:
    > Two lamps are burning at the back of {place("cave")}, and then they blink. {an("dragon")} strolls out under the open sky, with a bit of eggshell still stuck to {his("dragon")} back. {he("dragon")} is about the size of a barn.
}
{
- recall("owes-treasure"): // If a treasure was promised on this journey
    > "You have brought my treasure," {he("dragon")} says, looking behind you for the wagons. "No? Then you will pay some other way. Now."
    The promise has fallen due, and another will not do.
- returns > 0 and recall("fought-dragon"): // If they have fought before
    > "I remember how you smelled, warm," {he("dragon")} says. "Shall we try again? Tribute."
- returns > 0: // On any other return
    > "Whatever was agreed last time was for last time," {he("dragon")} says. "Tribute."
- else: // On a first visit
    > "Tribute," {he("dragon")} says. "People generally put it down there, and walk away backward."
}
Leaving without paying is refusing, and a fight is almost certain death.
-> hub

=== hub ===
{ standing("dragon") and not free_to_go: // Until it is paid
    <- tribute
}
+ {standing("dragon") and free_to_go} [Stay and make conversation] // once it is paid
    > {&"I am counting," says {the("dragon")}. "Now I shall have to start again."|{the("dragon")} sniffs you, and gets the charge word for word. "{past("crime")}. I had another in for that, once. Kept coming back. Never looked any older."|{the("dragon")} asks whether you are by any chance a second visitor, with a second tribute.}
+ {not standing("dragon")} [Help yourself to the hoard] // if the dragon is down or gone
    > Under one layer of coins it is all pebbles, arranged to look like more. The coins have been licked too thin to spend.
- -> hub

=== tribute === // Paying tribute
+ {not asked} [Ask what it would accept # seems: tempting] // once
    ~ asked = true
    > "Gold, in quantity. Anything enchanted." {the("dragon")} makes sure that nobody else is listening. "Or fruit. Five pieces. I cannot land in the trees."
    { not recall("owes-treasure"): // Unless a promise is already due
        > {he("dragon")} looks you up and down. "And I have been known to take a promise, from the right sort of person."
    }
+ {has("fruit") >= 5} [Offer five fruits # seems: tempting] // with five or more
    ~ take_some("fruit", 5)
    > {the("dragon")} counts them twice, and roasts each one with a tiny, careful flame. "You did not see this," {he("dragon")} says, with {his("dragon")} mouth full.
    -> paid
+ {has("fruit") > 0 and has("fruit") < 5} [Offer what fruit there is] // with fewer than five
    > {the("dragon")} counts them, and rolls them back to your feet. "Five is a tribute," {he("dragon")} says. "That is a snack."
+ {has("charm")} [Offer the charm # seems: tempting] // with the peddler's charm
    -> enchantment("charm")
+ {has("oddment")} [Offer the special order, if it is magic] // with something else from the peddler
    -> enchantment("oddment")
+ [Offer another magic item (if you agree that it is one) # seems: rash]
    > {the("dragon")} sniffs it from end to end, and sneezes sparks. "Oh, that is a real one," {he("dragon")} says, and forgets to sound bored.
    If it is on the hero's sheet, take it off with Something else.
    -> paid
+ [Offer money # action: impossible wealth]
    { outcome:
    - success:
        > You turn out a pocket, and it keeps on turning out. When the gold is up to your shins, {the("dragon")} says in a small voice that that will do.
        -> paid
    - else:
        > {&{the("dragon")} looks at what is in your hand. "Yes, that is the stuff," {he("dragon")} says. "Where is the rest?"|You find a few more coins. {the("dragon")} has larger ones stuck between {his("dragon")} toes.}
    }
+ {not recall("owes-treasure")} [Promise it a treasure later # action: daunting Presence # seems: tempting] // unless a promise is already due
    { outcome:
    - success:
        ~ free_to_go = true
        ~ remember("owes-treasure", "journey")
        > Asked where this treasure lies, you give the only address that comes to mind: "{past("place")}." You describe the vaults beneath it so well that you begin to miss them. {the("dragon")} has you go over the rubies twice. "Next time, then," {he("dragon")} says, and lets you by. "I shall clear a space."
        The promise falls due if the hero comes back on this journey.
    - else:
        > {&"Everybody has a treasure somewhere else," says {the("dragon")}.|"It was a smaller treasure a minute ago," says {the("dragon")}.|{the("dragon")} yawns, and you can see a glow a long way down.}
    }
+ [Refuse # seems: rash]
    > "No?" says {the("dragon")}. {he("dragon")} tries the word over, with growing pleasure.
    -> takes_off
- -> hub

=== enchantment(gift) === // A gift from the peddler's pack
{ breaks(gift): // If it was not paid for
    > You hold it out, and it crumbles between your fingers. {the("dragon")} watches the last of the dust come down. "And what else have you brought?"
    -> hub
}
~ take(gift)
> {the("dragon")} holds it up to one ear and listens. "It hums," {he("dragon")} says, and finds it a place at the very top of the heap.
-> paid

=== paid === // Once it is paid
~ free_to_go = true
~ forget("owes-treasure")
> {he("dragon")} shifts {his("dragon")} bulk a little, and there is a way past.
The hero may move on by playing a card.
-> hub

=== takes_off === // The dragon takes to the air
~ remember("fought-dragon", "night")
> {he("dragon")} shakes out {his("dragon")} wings, runs a few heavy steps, and begins to labour up into the sky. The climb will take about a minute, and from up there {he("dragon")} will be able to see for miles.
The hero has one free exchange, but a head start is no help: the dive reaches them at any range short of escape, which is visual range.
-> fight("dragon")

=== on_attack ===
~ free_to_go = false
~ remember("fought-dragon", "night")
> "One moment," says {the("dragon")}, and kicks {his("dragon")} gold to the back of {place("cave")}, where it will not melt.
From beyond melee range it takes a minute to get airborne, and then the dive reaches the hero at any range short of escape, which is visual range.
-> fight("dragon")

=== on_leave ===
{
- not standing("dragon"): // If the dragon is down or gone
    > You go on your way. Nobody is going to believe this.
- free_to_go: // If it has been paid
    > You walk away, backward to begin with. {he("dragon")} has already forgotten your face.
- else: // Leaving without paying
    > "I see," says {the("dragon")}, to your back.
    -> takes_off
}
-> leave

=== after_fight(who, how) ===
~ remember("fought-dragon", "night")
{
- how == "fled" or how == "feared": // If the hero escaped
    > When you dare to look round, {the("dragon")} is a spark over the hills. {he("dragon")} has remembered that nobody is watching the gold.
    -> leave
- how == "calmed": // If you ended the fight
    ~ free_to_go = true
    > {the("dragon")} climbs back on {his("dragon")} heap, and turns round twice. "Let that be a warning," {he("dragon")} says.
    It lets the hero go.
- how == "won": // If it dropped
    ~ forget("owes-treasure")
    > {the("dragon")} ploughs a long furrow in the ground, and lies at the end of it looking very young. {his("dragon")} smoke thins and goes out.
}
-> hub

=== notes ===
What is going on: {the("dragon")} is a toll gate that has read about tyrants. It takes an impossible wealth action, any magic item, five fruits, or a promise, which falls due on a return in the same journey. A failed offer is not a refusal, and the hero may try another. A low card out of here leads to {place("library")}.
Play it: As a clever child in a very large body, grand until it is interested. Before a refusal, make sure that the player has noticed its size. It dives with awe, then breath, then claws; when the hero breaks away it tries once to close, and then breathes.
Other shapes: A sphinx on a customs shed, a roc on its nest, a gargoyle with a collecting plate.
If they stall: It drums its claws and lists what it would take. A hero with empty hands can still promise, so have it ask whether their family has money.
-> DONE
