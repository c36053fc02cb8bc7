INCLUDE rules.ink

VAR indoors = false
VAR mood = "neutral"
VAR invited = false
VAR asked = false
VAR ordered_off = false
VAR tended = false
VAR forced = false
VAR struck_first = false

{ aura:
- "white": // On a white aura, 1 to 3
    ~ mood = "friendly"
- "black": // On a black aura, 7 to 10
    ~ mood = "hostile"
}
{
- shaped("cottage"): // As a cottage
    > {place("tower")} has waded out into a green marsh on stilts, holding up its thatch. One window is lit. A boardwalk leads through the bulrushes to a studded door with a brass ring.
    >> Fireflies go ahead of you over the planks, and stop at the foot of some steps, like servants who are not allowed upstairs. Above you a crooked chimney is smoking. Behind the door, more than one kettle is coming to the boil.
    >> Mist, lily pads, dead trees hung with moss: nobody could live here, and somebody has tied up a rowing boat. {place("tower")} leans over it on long legs. The knocker is shut in its own cobweb, but the lock has been oiled.
- shaped("gatehouse"): // As a gatehouse
    > A city wall runs right across the violet night, and behind it not one roof shows a light. There is only a window over the arch of {place("tower")}. The great gate is barred, but a little door is cut in it, with a knocker.
    >> Chained posts steer you over misty cobbles, back and forth, as though you were a crowd. Two round towers hang out crimson banners, each with a golden key. Lamplight leaks under a small door, and is crossed by a pair of feet.
    >> The portcullis is up, which seems encouraging until you see the gate behind it. {place("tower")} was built to keep out an army. For people who come one at a time there is a wicket, with a brass ring at the height of your hand.
- else: // As a spire
    > {place("tower")} stands alone on a moor, bent a little at the top, as though it had heard something. One high window is lit. At the head of the steps is an oak door with a brass ring, worn bright by other people's hands.
    >> You wade uphill through heather and purple mist, and there is {place("tower")}. A turret hangs off one side with nothing under it. The only door is locked, but you can smell supper.
    >> A path climbs past a dead tree and stops at a door, which has a knocker and a very large keyhole. Far up {place("tower")}, a shadow crosses and recrosses a yellow window. When you stand still, so does the shadow.
}
>> {place("tower")}, shut.
{
- recall("fought-wizard"): // If the hero has fought here before
    > Since your last visit, somebody has put three more bolts on the door.
    >> A drawing of you has been pinned up by the knocker. It is not a welcome.
    >> They remember you here.
- returns > 0: // On any other return
    > There is a mat on the step now, with your name on it, misspelt.
    >> A note for the milkman says that if it is you again, you know the way.
    >> You are expected.
}
-> traces ->
Knocking, forcing the door and walking away all bring {the("wizard")}.
{ mood:
- "friendly": // On a white aura, 1 to 3
    {he("wizard")} will be friendly, but even a try at forcing makes {him("wizard")} hostile.
- "neutral": // On a red aura, 4 to 6
    {he("wizard")} will be neutral, but even a try at forcing makes {him("wizard")} hostile.
- else: // On a black aura, 7 to 10
    {he("wizard")} will be hostile, whatever the hero does.
}
-> hub

=== traces === // What another hero has left
{
- found_trace("second-cup"): // After another was invited up
    > A cup has been left on the doorstep, half drunk and still warm. Somebody with bare feet was asked in, and did not come out this way.
    >> Low on the doorpost is a fresh chalk mark, the one that tramps use. It means that manners work here.
    >> The step has been swept for a guest, and one wet, bare footprint is drying on it. It points inward.
    >> Someone was made welcome.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("heartened")
    }
- found_trace("scorch"): // After another's fight
    > Soot has been blown out under the door in a long fan. There is a clean patch in it, in the shape of somebody ducking.
    >> The place smells of singed hair. Indoors, broken glass is being swept up, crossly.
    >> There was a fight here.
- found_trace("new-notice"): // After another tried to force the door
    > There are fresh scars round the lock, and a card in wet ink. It says THE KNOCKER IS NOT AN ORNAMENT.
    >> One hinge is newer than the other. The carpenter's bill is tucked behind it, made out to "the previous caller".
    >> Someone tried forcing this.
- found_trace("turned-away"): // After another was ordered off
    > Bare footprints go up to the door in small, hopeful steps. They come away in one long skid.
    >> A list of excuses hangs by the door, headed ALREADY HEARD. The last is so new that it shines.
    >> Someone was turned away.
}
->->

=== hub ===
{ not indoors: // Outside
    <- at_the_door
}
{ indoors and standing("wizard"): // Indoors
    <- with_wizard
}
{ indoors and here("wizard") and not standing("wizard") and not tended: // If the host is down
    <- host_down
}
-> DONE

=== at_the_door === // At the door
+ [Knock, or call out # seems: tempting]
    > The echo comes back from behind you. The door is there too, shut, and you are on the warm side of it.
    >> "Come in," says somebody, and you find that you have.
    >> You knock twice. The third knock lands on a table.
    >> The brass ring takes hold of your hand, shakes it, and passes you through like a dish.
    >> Your knuckles are still an inch from the wood when it says, "Yes, yes," and goes round behind you.
    >> You call out that it is only you. That seems to be the password, for there is suddenly a mat under your feet.
    >> You are let in.
    -> inside
+ [Break the door down # action: daunting Strength # seems: rash]
    ~ force_door()
    { outcome:
    - success:
        > The door goes down flat, and you ride it in across the floor.
        >> The planks hold, but the hinges have had enough. You come in wearing the frame.
        >> The door gives.
    - else:
        > The door does not even rattle. On your second run it opens by itself, and you arrive indoors at speed.
        >> You bounce. While you are lying there, the doorstep tips up and posts you underneath.
        >> You fall indoors.
    }
    -> inside
+ [Pick the lock # action: daunting Dexterity # seems: rash]
    ~ force_door()
    { outcome:
    - success:
        > The lock turns sweetly. You slip in and ease the door shut, and behind you somebody coughs.
        >> It is the quietest work you ever did. Then the lock says, in a carrying voice, "Burglar."
        >> The lock yields.
    - else:
        > You put your eye to the keyhole, and there is an eye in it already. It blinks, and you are indoors.
        >> Something on the far side takes hold of your fingertip, and draws the rest of you through like thread.
        >> You are caught at it.
    }
    -> inside

=== inside === // The scene moves indoors
~ move_indoors()
{ not standing("wizard"): // If you have taken the host out of the scene
    > The fire is burning, and everything has just been put down. Nobody comes to pick it up.
    >> Nobody is at home.
    -> hub
}
~ appear("wizard")
{
- shaped("cottage"): // In the cottage
    > There are kettles on the mantel, the table and the floor, and star charts pasted over everything else. Under the hanging herbs, {an("wizard")} is correcting a constellation.
    >> Steam fills the kitchen, and drains away up a ladder, through a hatch full of stars. It uncovers a red rug, a great many kettles, and {an("wizard")} listening to one of them.
    >> You put your foot in a copper kettle, and step back into a green one. By the hearth, {an("wizard")} marks the place on a blue chart with one finger.
- shaped("gatehouse"): // In the gatehouse
    > Keys cover the walls, hundreds of them, winking in the light of a brazier. At the desk, {an("wizard")} is entering you in a ledger.
    >> Bunches of keys hang from the ceiling like onions, and you set them all chiming. One big one drops on the flagstones. {an("wizard")} looks at it, and then at you.
    >> The lodge is hot, and smells of metal polish. Every hook on the great board has its key and its number, and {an("wizard")} had nearly finished counting.
- else: // In the spire
    > The room is round, and much too wide. Brass planets wheel above a table, and {an("wizard")} is oiling one.
    >> A pot mutters over a violet fire. You duck as a small brass world goes by, and come up facing {an("wizard")}.
    >> There is a crescent moon in the window, and a lamp on the table with planets going round it. Among shelves of bottles, {an("wizard")} is checking the one against the other.
}
>> Indoors, {the("wizard")} waits.
{
- shaped("wizard"): // As a wizard
    > One white eyebrow goes up into his hat. The other stays down to keep watch.
    >> He has been using his beard as a bookmark, and has to go back for it.
    >> The moon on his hat wanes a little at the sight of you.
    >> He puts on a second pair of spectacles over the first, and seems to think you no better.
    >> He peers.
- shaped("elf"): // As an elf
    > She has a blue and white teacup in one hand, and it has been too hot to drink for three hundred years.
    >> Her long ears turn toward you some time before she does.
    >> She puts back a silver braid, and looks at you as one looks at a mayfly with a petition.
    >> She finishes a sigh that she began, by the sound of it, in the previous reign.
    >> She sips her tea.
}
{ mood:
- "friendly": // If friendly: a white aura, 1 to 3
    > "Company! And with no boots on," {he("wizard")} says. "Come to the fire, and tell me what you want."
    >> "Oh, good," {he("wizard")} says. "I was about to have to do some work. Who are you, and what are you after?"
    >> "You are frozen," {he("wizard")} says, and tips something with legs off the only seat. "Now. From the beginning."
    >> "Welcome! What is it?"
    ~ cue("wizard-friendly")
    Any explanation, or a request for directions, earns an invitation to {place("library")}.
- "neutral": // If neutral: a red aura, 4 to 6
    > {he("wizard")} looks at your bare feet, and then at your hands, in case you have brought {him("wizard")} anything. "I have had your sort before," {he("wizard")} says. "One good reason, and be quick."
    >> "I do not buy, sign or shelter," {he("wizard")} says. "I have been known to accept things. You may have one sentence."
    >> "Stay on the mat," {he("wizard")} says. "Nobody ever brings so much as an apple. Well, why should I?"
    >> "Your reason. Quickly."
    ~ cue("wizard-wary")
    The hero has one try. Water from {place("fountain")} or fruit from {place("forest")} gives a trump bonus.
- else: // If hostile: a black aura, 7 to 10, or after any try at forcing the door
    > "No," {he("wizard")} says. "Not again. Not tonight."
    >> "I moved here," {he("wizard")} says, trembling, "for the quiet."
    >> {he("wizard")} moves one or two breakable things to a safe place, without taking {his("wizard")} eyes off you.
    >> "Do you know," {he("wizard")} says, "I promised myself the very next one."
    >> "Intruder!"
    -> he_attacks
}
-> hub

=== with_wizard === // With the wizard
+ {welcoming()} [Explain what has happened, charge and all # seems: tempting] // if friendly
    ~ mark_deed("told-wizard")
    > "Locked up? Whatever for?" You repeat the charge: "{past("crime")}." {the("wizard")} tuts. "There will be a procedure, and somebody will have written it down."
    >> You leave nothing out, not even the part where you look silly. {the("wizard")} has you go back over that part. "I am sure I have read of a case like it."
    >> It sounds worse aloud: "{past("crime")}." But {the("wizard")} only pokes the fire. "Most people tell me they are pilgrims. You deserve a precedent."
    >> You tell it to the fire, since that is easier. When you look up, {the("wizard")} has let something boil over. "That should be looked into. Or up, rather."
    >> "Begin with what you did," says {the("wizard")}, so you do. "{past("crime")}. Is that all? We must have something on that."
    >> You tell {him("wizard")} everything.
    -> invitation
+ {welcoming()} [Pass yourself off as a travelling scholar # seems: tempting # note: a lie, and it works as well as the truth] // if friendly
    ~ mark_deed("posed-as-scholar")
    > "A colleague!" {the("wizard")} picks a piece of prison straw off your shoulder, and hands it back to you. "Field work, I expect."
    >> You mention a treatise of yours. {the("wizard")} has always meant to read it, and is certain there is a copy somewhere.
    >> {he("wizard")} swallows it whole.
    -> invitation
+ {welcoming()} [Ask for directions # seems: tempting] // if friendly
    > "Out? I never go, myself." {the("wizard")} thinks about it with distaste. "But you are not the first to ask, and one of them must have left notes."
    >> {the("wizard")} draws you a map, turns it round twice, and finds that it is a recipe. "We had better look it up."
    >> "From here?" says {the("wizard")}. "Oh, nothing is any way from here. You need it in writing."
    >> {he("wizard")} cannot say.
    -> invitation
+ {welcoming()} [Ask for something else # player: Ask for the loan of a lantern] // if friendly
    > "I had one of those," says {the("wizard")}, "but it got away. Now, what brings you here?"
    >> {the("wizard")} goes off to hunt, and comes back having forgotten what for. "Are you lost at all?" {he("wizard")} asks hopefully.
    >> "Next week, with pleasure. Is there nothing you would like to be told? I am better at telling."
    >> {he("wizard")} has none.
+ {suspicious() and has("water")} [Talk {him("wizard")} round, with a gift of water # action: average Presence (Spirit) with trump # seems: tempting] // if neutral; the gift is used up
    ~ take("water")
    > {the("wizard")} holds the water up to the firelight, and decants every drop into a bottle that was already labelled.
    >> {the("wizard")} rolls a sip round {his("wizard")} mouth, and names the stone that it came over. You talk fast while it lasts.
    >> {he("wizard")} takes the water.
    -> his_answer
+ {suspicious() and has("fruit")} [Talk {him("wizard")} round, with a gift of fruit # action: average Presence (Spirit) with trump # seems: tempting] // if neutral; the gift is used up
    ~ take("fruit")
    > {the("wizard")} sets the fruit spinning in the air, and watches it have days and nights while you talk.
    >> {the("wizard")} peels it in one long ribbon. You understand that you have until the ribbon breaks.
    >> {he("wizard")} takes the fruit.
    -> his_answer
+ {suspicious()} [Talk {him("wizard")} round with words alone # action: average Presence (Spirit) # seems: tempting] // if neutral
    > {the("wizard")} turns over a very small hourglass, and hears you to the last grain.
    >> Your words come out visible, and {the("wizard")} walks round them, tapping one here and there.
    >> {the("wizard")} lights a spill, and listens while it burns toward {his("wizard")} fingers.
    >> You make your case.
    -> his_answer
+ {invited and not asked} [Ask what is special there # seems: tempting # player: Ask what {he("wizard")} means by that] // once invited
    ~ asked = true
    ~ remember("told-of-book", "night")
    > {the("wizard")} lowers {his("wizard")} voice. "{the("master")}'s Eye. The only copy. Thin, grey, no title on the spine, and the books on either side have frost on them. I do not care to be looked at, so I have never opened it."
    >> "There is a thin grey one called {the("master")}'s Eye. Run your hand along until your fingers hurt with cold. Three people have borrowed it, and it always comes back alone."
    >> {he("wizard")} writes it down sooner than say it, and burns the paper after: {the("master")}'s Eye. "Grey. Look for frost. You do not so much read it as get read."
    >> "Did I say special? I meant cold." {the("wizard")} hangs a cloth over the nearest mirror. "{the("master")}'s Eye. A little grey thing. People open it when they want to speak to someone in charge."
    >> "One of them does not need dusting, for the dust freezes and drops off. {the("master")}'s Eye, bound in grey. If you feel a shelf reading over your shoulder, that is the shelf."
    >> "{the("master")}'s Eye. Find it."
    ~ cliffhanger()
    { setting("search_eased_if_told"): // Unless the night is By the book
        For the rest of the night, finding it takes this hero average Perception instead of daunting.
    }
+ {invited} [Go up to {place("library")} # seems: tempting] // once invited
    > You climb until what you are climbing is shelves.
    >> "Mind the top step," {he("wizard")} calls. "It is an atlas."
    >> The firelight shrinks to a coin beneath you. From above comes a smell of old paper, and a hush with somebody in it.
    >> You are given a candle end and told not to wake the dictionaries. It is farther up than the roof was.
    >> Somewhere about the fortieth step, the wall under your hand acquires titles.
    >> Up you go.
    -> go("library", 3)
+ {ordered_off} [Refuse to go # seems: rash] // once ordered off
    ~ mark_deed("stood-on-mat")
    > "As you like," says {the("wizard")}, and takes {place("tower")} away instead.
    >> You fold your arms and plant your feet. {the("wizard")} nods with some respect, and has that piece of floor delivered elsewhere.
    >> You are removed.
    -> drift
- -> hub

=== host_down === // Over the fallen host
+ [Make {him("wizard")} comfortable before you go]
    ~ tended = true
    ~ mark_deed("tended-wizard")
    > You drag {him("wizard")} clear of the sparks, and fold something soft under {his("wizard")} head. It is like moving an empty coat.
    >> You straighten {his("wizard")} collar and bank up the fire. There is a list in {his("wizard")} hand, and the last thing on it is "early night".
    >> You cover {him("wizard")} up.
- -> hub

=== his_answer === // What a neutral wizard says
{
- outcome == success: // On a success
    > "Hm," {he("wizard")} says. "That is very nearly a reason."
    >> {he("wizard")} looks for the flaw, twice, and is put out not to find it. "Wipe your feet, then."
    >> "I was going to say no," {he("wizard")} says. "I had it all ready."
    >> {he("wizard")} relents.
    -> invitation
- outcome == mishap: // On a mishap
    > {he("wizard")} has gone very still. "That," {he("wizard")} says, "is exactly what the last one said."
    >> It is going well until you mention {his("wizard")} age.
    >> You have offended {him("wizard")}.
    -> he_attacks
- recall("refused-by-wizard") and setting("fail_forward"): // On a second failure tonight, unless By the book
    ~ bonus("shaken")
    > "Twice," {he("wizard")} says, "and no better. I shall look for myself." {he("wizard")} goes through your head like a drawer, finds a reason at the back, and puts nothing where it was.
    >> "Anything, so long as you stop calling." The fee is the name of your first friend, and it is gone before you can say it one last time.
    >> {he("wizard")} agrees, at a price.
    The hero is invited, but has -1 to actions at the next site.
    -> invitation
}
~ ordered_off = true
~ remember("refused-by-wizard", "night")
~ leave_trace("turned-away")
> "No. I have heard it before, and better told." Behind you the door swings open on the night. "Out."
>> "Thank you," {he("wizard")} says. "We have all the hard luck we need at present." The mat begins to edge toward the door, with you on it.
>> {he("wizard")} has gone back to work somewhere in the middle. Without looking up, {he("wizard")} points at the way you came.
>> "I believe every word, and I find that it makes no difference. Do shut it behind you."
>> "No. Out."
{he("wizard")} will not listen twice. Ask for a card to move on.
-> hub

=== invitation === // The invitation
~ invited = true
~ leave_trace("second-cup")
{
- shaped("cottage"): // In the cottage
    > {he("wizard")} shifts a kettle off the bottom rung of the ladder. "Try {place("library")}, through the hatch. It is mostly damp. Mostly."
    >> "I keep {place("library")} up there, above the stars, away from the steam. Hardly any of it is dangerous. Hardly any."
- shaped("gatehouse"): // In the gatehouse
    > {he("wizard")} stamps the back of your hand, and nods at the stone stair. "That admits you to {place("library")}. It is almost all receipts. Almost."
    >> "Up the steps and through the arch for {place("library")}. I hold a key to everything in it. Well, everything but one."
- else: // In the spire
    > {he("wizard")} points up a winding stair. "You had better try {place("library")}. It is nearly all rubbish. Nearly."
    >> The iron stair unwinds a turn, to reach your feet. "That goes to {place("library")}. You will find nothing special there, on the whole."
}
>> You are invited up.
Lean on the last words, and wait. {he("wizard")} tells of the book only if asked.
-> hub

=== he_attacks === // The wizard attacks
~ fall_out()
~ range("near missile")
> The floor runs out between you until {he("wizard")} is a stone's throw off, and everything made of metal begins to hum.
>> The room takes a deep breath, and you are at the far end of it. A small white point has appeared on the tip of {his("wizard")} finger.
>> Your hair lifts. {he("wizard")} is suddenly forty paces away, rolling up {his("wizard")} sleeves over wrists like twigs.
>> The fire leans out and hands {him("wizard")} something bright. There is a great deal more floor than there was, and very little on it to hide behind.
>> Sparks gather, across the room.
~ cue("wizard-angry")
~ cliffhanger()
{he("wizard")} throws bolts until {his("wizard")} points run out, and then closes in. {he("wizard")} is frail, and one good blow may do it.
-> fight("wizard")

=== on_attack ===
{ mood != "hostile": // If the host had offered no harm
    ~ struck_first = true
    ~ mark_deed("struck-host")
}
~ move_indoors()
~ fall_out()
> "In my own house!" cries {the("wizard")}. Sparks crawl out of {his("wizard")} sleeves.
>> {the("wizard")} looks less frightened than tired. "And I was going to offer you a biscuit," {he("wizard")} says, beginning to glow.
>> {he("wizard")} fights back.
~ cue("wizard-angry")
-> fight("wizard")

=== on_cast ===
{ not indoors and spell != "heal" and not fighting(): // If a spell is cast outside
    A spell against the door counts as forcing it: pick either way of forcing, and rule the result.
}
-> hub

=== on_leave ===
{
- not indoors and standing("wizard"): // Walking away from the door
    ~ mark_deed("dared-not-knock")
    > You turn your back and walk. The ground gets drier, and flatter, and warmer, and there is a ceiling on it.
    >> You creep away, keeping the lit window behind you. It is harder than it sounds, and soon you are looking out of it.
    >> Away turns out to be the name of a room.
    >> You end up indoors anyway.
    -> inside
- invited and standing("wizard"): // Turning down the invitation
    > "Not a reader," says {the("wizard")} sadly, and holds the door. The view has been changed for something else.
    >> "There are some with pictures," {he("wizard")} calls after you.
    >> {he("wizard")} sees you out.
- indoors: // Otherwise, from indoors
    > You go out by the door. It is a good deal farther down than it was up.
    >> The door shuts on your heel. You hear a bolt, a chain, and a chair being wedged.
    >> Outside, the lit window goes dark, in a marked manner.
    >> You let yourself out.
}
-> leave

=== after_fight(who, how) ===
~ move_indoors()
~ fall_out()
{
- how == "fled" or how == "feared": // If the hero escaped
    > You find the door by running into it. One last flash throws your shadow far out into the dark, and you follow it.
    >> You leave with the back of your shirt alight. "And stay out," comes after you, and then a slipper.
    >> A bolt takes the door off just as you need it open. You do not stop to say thank you.
    >> You get out, smoking.
    -> leave
- how == "won": // If the host dropped
    { not struck_first and not forced: // If the hero did not start it
        ~ mark_deed("faced-bolts")
    }
    > The humming stops. The way upstairs draws itself into the ceiling, and that leaves the door.
    >> {he("wizard")} sits down on the floor, and then lies down. Overhead, something locks itself.
    >> The last spark rolls away under the furniture. Without {him("wizard")} it is just a room where somebody old lives, and it has no upstairs.
    >> {he("wizard")} crumples.
    Only an invitation leads up from here. The hero leaves by card play.
- how == "killed": // If the hero finished it
    ~ tended = true
    ~ mark_deed("killed-wizard")
- how == "calmed" and standing("wizard"): // If you ended the fight
    ~ mood = "neutral"
    ~ range("melee")
    > {the("wizard")} beats out a small fire on {his("wizard")} cuff. "Well," {he("wizard")} says. "Was there something?"
    >> "I have lost my place," says {the("wizard")}, and lets the spell go out. "You had better talk."
    >> {he("wizard")} will listen.
    ~ cue("wizard-wary")
    {he("wizard")} is neutral now, and will listen once.
}
-> hub

=== function move_indoors() ===
~ indoors = true
~ scenery("indoors")

=== function force_door() ===
~ mood = "hostile"
~ forced = true
~ mark_deed("forced-door")

=== function fall_out() ===
~ mood = "hostile"
~ invited = false
~ ordered_off = false
~ remember("fought-wizard", "night")
{ forced:
    ~ leave_trace("new-notice")
- else:
    ~ leave_trace("scorch")
}

=== function welcoming() ===
~ return mood == "friendly" and not invited

=== function suspicious() ===
~ return mood == "neutral" and not invited and not ordered_off

=== notes ===
What is going on: {place("tower")} is the dream's copy of the place where the hero lies asleep, and {the("wizard")} is its doorkeeper, not its owner. {he("wizard")} is a test of manners. Asking leads to {place("library")}, and from there to {place("crystal-ball")}; breaking in leads nowhere.
Play {him("wizard")}: As someone interrupted. Keep your hands busy with something small, and look up only when the player says something true. If {he("wizard")} is taken for {the("master")}, {he("wizard")} is first flattered and then frightened.
Failing forward: There is one try a visit. Unless By the book, a hero who fails to talk {him("wizard")} round for the second time tonight is invited anyway, with -1 to actions at the next site.
If they stall: Outside, it turns bitterly cold, everywhere but on the doorstep. Indoors, {he("wizard")} asks where they were hoping to get to.
-> DONE
