INCLUDE rules.ink

VAR browsing = false
VAR haggled = 0
VAR defenceless = false
VAR tipped = false
VAR scorched = false
VAR fought = false

{ telling:
- 1:
    > You are on {place("road")}, and by the dust on your feet you have been for hours. It runs over one hill after another toward a moon much too large. Each milestone you pass is the one you passed last.
- 2:
    > {place("road")} lies white and empty under the moon. A signpost leans over it with three arms, all blank, and not one of them points along it.
- else:
    > Cart ruts, a ditch, a thorn tree bent by a wind that is not blowing: {place("road")} could be anywhere. There are fresh tracks in the dust ahead, and they are coming toward you.
}
{ returns > 0: // On a return
    > Some of the footprints here are yours.
}
Somebody comes, whether the hero walks or waits.
-> test_to("average Perception", "Notice the traveller early") ->
{ outcome == success: // If they notice
    ~ range("near missile")
    > You see a speck on {place("road")} while it is still a stone's throw off, and have time to take its measure.
- else:
    > You glance behind you, and when you look round again you have company.
}
{
- arrival <= 3: // On a 1 to 3
    -> peddler_comes
- arrival <= 6: // On a 4 to 6
    -> minstrel_comes
- else: // On a 7 to 10
    -> cat_comes
}

=== peddler_comes === // The peddler arrives
~ appear("peddler")
> It is {an("peddler")}, bent double under a pack the size of a haystack. Pans, blades and bottles swing from it without making a sound. "Whatever it is," {he("peddler")} says, "I have one left."
He sells anything that the player can name, and bought goods are real.
-> hub

=== minstrel_comes === // The minstrel arrives
~ appear("minstrel")
> It is {an("minstrel")}, who starts singing without being asked. The song is about a mad prisoner who digs and climbs and runs all night, and never once gets out. It has a jolly chorus.
> {he("minstrel")} finishes, bows, and holds out {his("minstrel")} hat.
Anything but a good tip counts as stingy, and that includes walking off.
-> hub

=== cat_comes === // The cat arrives
~ appear("cat")
> It is {an("cat")}, small and grey, walking down the exact middle of {place("road")}. {he("cat")} stops at your feet, looks up, and waits to see what kind of person you are.
There is no right answer but to leave.
-> hub

=== hub ===
{ here("peddler"): // With the peddler
    <- with_peddler
}
{ standing("minstrel"): // With the minstrel
    <- with_minstrel
}
{ standing("cat") and not fought: // With the cat
    <- with_cat
}
-> DONE

=== with_peddler === // With the peddler
+ {standing("peddler") and not browsing} [Chat] // before looking over the goods
    ~ range("melee")
    > {&"Trade is slow," says {the("peddler")}. "It is all the same few customers, round and round."|"Going far? No," says {the("peddler")} kindly. "Nobody is."|"A tip, for nothing," says {the("peddler")}. "Out here it pays to have something to carry things in."}
+ {standing("peddler") and not browsing and not defenceless} [Look over the goods # seems: tempting] // while he is minding his pack
    ~ browsing = true
    ~ range("melee")
    > The pack opens like a shop front: a sword, a mail coat, a shield, a sack, a flask, a charm on a string. You have no money. Then you feel in your pocket, and it seems that you have.
+ {browsing and not haggled} [Haggle # action: average Presence (Spirit)] // while looking over the goods
    { outcome:
    - success:
        ~ haggled = 1
        > {the("peddler")} clutches {his("peddler")} heart, calls on {his("peddler")} children to witness, and halves everything.
    - else:
        > {the("peddler")} listens with real interest, and then names the same price.
    }
+ {browsing and not has("sword")} [Buy the sword (+4) # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("sword")
+ {browsing and not has("mail")} [Buy the mail coat (3 points) # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("mail")
+ {browsing and not has("shield")} [Buy the shield (1 point) # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("shield")
+ {browsing and not has("sack")} [Buy the sack # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("sack")
+ {browsing and not has("flask")} [Buy the flask # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("flask")
+ {browsing and not has("charm")} [Buy the charm # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("charm")
+ {browsing} [Buy whatever the player names # action: {eased("challenging", haggled)} wealth] // while looking over the goods
    -> sale("oddment")
+ {standing("peddler") and not browsing and not defenceless} [Rob him by threats # action: average Presence (Spirit) # seems: rash] // before looking over the goods
    { outcome:
    - success:
        ~ defenceless = true
        > {the("peddler")} lowers {his("peddler")} pack and steps away from it. "Take what you like," {he("peddler")} says. {he("peddler")} does not seem nearly upset enough.
    - else:
        > {the("peddler")} sighs, and unhooks the largest of {his("peddler")} frying pans.
        -> fight("peddler")
    }
+ {defenceless and not has("sword")} [Take the sword] // once he is beaten, cowed or bewitched
    -> theft("sword")
+ {defenceless and not has("mail")} [Take the mail coat] // once he is beaten, cowed or bewitched
    -> theft("mail")
+ {defenceless and not has("shield")} [Take the shield] // once he is beaten, cowed or bewitched
    -> theft("shield")
+ {defenceless and not has("sack")} [Take the sack] // once he is beaten, cowed or bewitched
    -> theft("sack")
+ {defenceless and not has("flask")} [Take the flask] // once he is beaten, cowed or bewitched
    -> theft("flask")
+ {defenceless and not has("charm")} [Take the charm] // once he is beaten, cowed or bewitched
    -> theft("charm")
+ {defenceless and not has("oddment")} [Take whatever the player names] // once he is beaten, cowed or bewitched
    -> theft("oddment")
- -> hub

=== sale(ware) === // A sale
{ outcome:
- success:
    ~ give(ware)
    > {&You count out coins with your own face on them. It is just enough.|Your pocket comes up with the exact sum, still warm.|{the("peddler")} bites your coin, swallows it, and hands over the goods.}
    { ware == "oddment": // If it was something that the player named
        It is on the sheet as a special order. If it should do something, give it a name and numbers with Something else.
    }
- else:
    > {&You turn out your pocket, and it is mostly buttons.|You are one coin short, however you count.|{the("peddler")} looks at your money with pity.}
}
-> hub

=== theft(ware) === // Goods not paid for
~ give_brittle(ware)
> {&It is yours, and it looks every bit as good as {he("peddler")} said.|It comes off its hook at a touch.|You help yourself. Nobody stops you.}
It will break the first time it is used, and fail that action.
-> hub

=== with_minstrel === // With the minstrel
+ {not tipped and not fought} [Tip him well # action: average wealth # seems: tempting] // until he is tipped or fought
    ~ range("melee")
    { outcome:
    - success:
        ~ tipped = true
        > You find silver in a pocket that was empty, and it rings in the hat. "A patron!" says {the("minstrel")}. "Then here is a verse that I do not sing. Drink at {place("fountain")}, over that way, and mind {the("toad")}."
    - else:
        > You dig deep, and come up with two coppers and some fluff.
        -> stingy ->
    }
+ {not tipped and not scorched and not fought} [Give him nothing # seems: rash] // until he is tipped, has cast his spell or is fought
    ~ range("melee")
    -> stingy ->
+ {tipped} [Go the way he points # seems: tempting] // after a good tip
    > You step over the ditch, and the singing stops as if a door had shut on it.
    -> go("fountain", 6)
+ {scorched or tipped} [Ask about the song] // once the hat is dealt with
    > "The prisoner? Oh, he is real," says {the("minstrel")}. "He keeps trying the walls, poor soul. It never occurs to him to ask."
- -> hub

=== stingy === // A stingy hero
{ scorched: // If he has already cast once
    > {the("minstrel")} only shakes {his("minstrel")} head.
    ->->
}
~ scorched = true
> {the("minstrel")} looks into the hat for some time. Then {he("minstrel")} plays one very high note, and the string bursts into flame and leaps at you.
He casts this once, and again only if he is fought.
-> strike("minstrel", "spell") ->
->->

=== with_cat === // With the cat
+ [Pet it]
    ~ range("melee")
    > {the("cat")} leans into your hand, purrs, closes {his("cat")} eyes, and bites you to the bone.
    -> wound(1) ->
+ {not has_bonus("underfoot")} [Ignore it] // once
    ~ range("melee")
    ~ bonus("underfoot")
    > You step round {the("cat")}, and {he("cat")} is where you put your foot. You pick yourself up. {he("cat")} is there again.
    It stays underfoot until it is killed, or the hero plays a card to move on.
- -> hub

=== on_attack ===
~ browsing = false
~ fought = true
{ target:
- "peddler": // The peddler
    > "No refunds," says {the("peddler")}, and comes out from under {his("peddler")} pack with a cleaver.
- "minstrel": // The minstrel
    > "Everyone's a critic," says {the("minstrel")}. Smoke curls from under {his("minstrel")} fingernails.
- "cat": // The cat
    ~ appear_as("cat", "beast")
    > {the("cat")} arches {his("cat")} back, and goes on arching it, until {he("cat")} is as tall as a pony. {he("cat")} seems to have been hoping for this.
    { setting("walk_away"): // Unless the night is By the book
        It holds nobody: the hero may still move on by playing a card.
    }
}
-> fight(target)

=== on_cast ===
{ standing("peddler") and outcome == success and spell == "other" and not fighting(): // If a spell works on the peddler, or his goods
    ~ defenceless = true
    ~ browsing = false
    > {the("peddler")} gazes at the moon, and quite forgets to watch {his("peddler")} pack.
    Goods got by a spell are no better than stolen ones.
}
-> hub

=== on_leave ===
{
- standing("minstrel") and not tipped and not scorched and not fought: // Walking away from the hat
    > You walk past the hat as if you had not seen it.
    -> stingy ->
- standing("cat") and not fought and not has_bonus("underfoot"): // Walking away from the cat
    ~ bonus("underfoot")
    > You walk on, and measure your length over {the("cat")}. {he("cat")} keeps exactly under your feet all the way to the next bend.
}
-> leave

=== after_fight(who, how) ===
~ fought = true
{
- how == "fled": // If the hero escaped
    > You run until the milestones blur. Nothing follows.
    -> leave
- who == "peddler" and how == "won": // If the peddler dropped
    ~ defenceless = true
    ~ browsing = false
    > The pack lies open in the dust, with nobody to mind it.
- who == "minstrel" and how == "won": // If the minstrel dropped
    > The lute plays on by itself for a bar or two, and then thinks better of it.
- who == "cat" and how == "won": // If the cat dropped
    ~ appear("cat")
    > {he("cat")} shrinks as {he("cat")} falls, until {he("cat")} is only a small grey shape in the dust.
    { has_bonus("underfoot"): // If it was underfoot
        > Even senseless, {he("cat")} manages to lie wherever you are about to step.
    }
- who == "cat" and how == "killed": // If the cat was killed
    ~ end_bonus("underfoot")
}
-> hub

=== notes ===
What is going on: {place("road")} is where the dream shuffles. It goes nowhere, and exists to bring one traveller.
Other shapes: A bridge with no far end, a towpath, a corridor of shut doors.
If they stall: The moon sets a little, and rises again. Ask for a card.
-> DONE

=== notes_peddler === // Notes on the peddler
The peddler: The one honest dealer in the dream. What is paid for is real, and what is not falls apart. The sack, the flask and the charm all matter later.
Play him: Cheerful, tired, never surprised by a request. He may be a tinker woman, or a stall with nobody behind it.
-> DONE

=== notes_minstrel === // Notes on the minstrel
The minstrel: His song is about the hero, and is the first plain hint that running will not do. His advice is good, and includes the ambush.
Play him: Sing a line if you dare. Hold out your own hand for the tip, and keep it there. He may be a puppeteer, or a beggar with a riddle.
-> DONE

=== notes_cat === // Notes on the cat
The cat: A small trouble that gets worse for being noticed, and worse for being ignored. Its hide stops 5 points.
Play it: With total confidence. It may be a goose, a lapdog, or a child who keeps asking why.
-> DONE
