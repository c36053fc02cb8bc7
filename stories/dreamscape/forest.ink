INCLUDE rules.ink

VAR found = false
VAR tainted = false
VAR provoked = false
VAR hinted = false
VAR understood = false
VAR pelted = false

{ telling:
- 1:
    > The trees of {place("forest")} stand so close that you go in sideways. Your stomach growls, and the echo takes some time to come back. Somewhere overhead, something smells ripe.
- 2:
    > You have never been so hungry. All through {place("forest")} the ground is littered with cores and shells, each one picked clean. They must have dropped from somewhere.
- else:
    > It is blossom time on one side of the path and autumn on the other. Hunger folds you nearly in half. Wasps go by you, heavy and sticky, coming down from the high branches of {place("forest")}.
}
{
- recall("harvested"): // If the hero has picked fruit on this journey
    > The bough you stripped has not grown so much as a bud.
- returns > 0 and recall("fell-from-tree"): // On a return, after a fall
    > There is a dent in the moss, just your size.
- returns > 0: // On any other return
    > The trees have moved up to make room for you.
}
Going hungry does no harm.
{
- arrival <= 3: // On a 1 to 3
    -> birds_gather
- arrival <= 6: // On a 4 to 6
    -> parrot_stares
- else: // On a 7 to 10
    -> squirrels_muster
}

=== birds_gather === // The birds gather
~ appear("birds")
> A song begins, low and slow, and seems to come from all round you. You trace it to {the("birds")}, on a bough just overhead. You have yawned twice before you notice.
Unless they are chased off, sleep comes when the hero listens, eats or makes to leave.
-> hub

=== parrot_stares === // The parrot stares
~ appear("parrot")
> On a stump, level with your face, sits {an("parrot")}. {he("parrot")} stares at your hands, then at you, then at your hands. When you twitch, {he("parrot")} hisses.
{ setting("walk_away"): // Unless the night is By the book
    Fruit, given or thrown, gets rid of it, and anything else but leaving provokes it.
- else:
    Fruit, given or thrown, gets rid of it, and anything else provokes it, even leaving.
}
-> hub

=== squirrels_muster === // The squirrels muster
~ appear("squirrels")
> You look up, and find {the("squirrels")} standing to attention on a high branch. Small, hard things have been stacked along it in pyramids, and nobody is eating them.
They throw once: when the hero teases them, comes down with fruit or makes to leave.
-> hub

=== hub ===
+ {not found and not recall("harvested")} [Look for something to eat # action: average Perception # seems: tempting] // until fruit is found
    { outcome == failure: // On a failure
        > {&There is plenty, all of it forty feet up and at the ends of twigs.|You follow the smell three times round the same trunk.|You find a fine red one, and it is a leaf.}
    - else: // On a success or a mishap, which sound the same
        ~ found = true
        ~ tainted = outcome == mishap
        > You part the leaves, and there it hangs: a whole bough of fruit, gold and fat. It will be a climb, and then a long reach.
        { tainted: // On a mishap
            The fruit is tainted, and nothing about it shows that.
        }
    }
    -> carry_on
+ {found and not recall("harvested") and room() > 0} [Climb up and pick the fruit # action: challenging Dexterity # seems: tempting] // once it is found
    -> picking
+ {found and not recall("harvested") and room() <= 0} [Go up for more, with no room to carry it] // once it is found, with a full load
    > You look for a hand to climb with, and both are full of fruit already. Something would have to be eaten first.
    The load is full: as many as the hero's Dexterity, or twice that with a sack or a knotted shirt.
    -> carry_on
+ {not recall("harvested") and not has("sack") and not has("shirt")} [Knot a shirt into a bag] // before the harvest, with no sack
    ~ give("shirt")
    > You pull your shirt over your head and tie off the neck and the sleeves. It will hold a good deal. The gnats are delighted.
    It doubles what the hero can carry.
    -> carry_on
+ {recall("harvested")} [Look for more fruit] // after this journey's one harvest
    > Wherever you look there are only stalks, still wet where something was pulled off them.
    -> carry_on
+ {standing("birds")} [Stop and listen to the song] // with the birds
    > You lean on a trunk, just to hear how the tune comes out.
    -> lullaby ->
+ {standing("birds")} [Shout and wave at {the("birds")}] // with the birds
    > Your shout comes back from {the("birds")} slowed down, and worked into the song.
    Only an attack that hits will chase them off.
+ {standing("parrot") and has("fruit")} [Offer it fruit # anytime # seems: tempting] // with the parrot, and fruit
    ~ take("fruit")
    ~ hinted = true
    ~ vanish("parrot")
    > {the("parrot")} turns the fruit over twice, and approves. "Right for two of a kind," {he("parrot")} says, in your voice. "Left for a clean cup. Two of a kind! Clean cup!" Then {he("parrot")} is off through the trees with {his("parrot")} dinner.
+ {standing("parrot") and has("fruit")} [Throw fruit or nuts at it # anytime] // with the parrot, and fruit
    ~ take("fruit")
    ~ vanish("parrot")
    > It goes wide, but {the("parrot")} has never been so insulted. You can hear {him("parrot")} telling the other trees for a long way.
+ {standing("parrot")} [Talk to it] // with the parrot
    > {the("parrot")} hears you out, and lets the silence run on.
    -> carry_on
+ {hinted and not understood} [Work out what it meant # action: average Reason (Presence) # seems: tempting] // after the parrot's hint
    { outcome:
    - success:
        ~ understood = true
        > They were directions. To the right there is somebody very like you, and to the left there is clean water. And now that you look, the path forks.
    - else:
        > {&It might be a proverb, or the rules of a card game.|You say it over until the words come loose from their meanings.}
    }
+ {understood} [Go right, to the one like you # seems: tempting] // once the hint is understood
    > The trunks turn grey and square, with mortar between them. Up ahead, something heavy clinks.
    -> go("prisoner", 1)
+ {understood} [Go left, to the water # seems: tempting] // once the hint is understood
    > The path tips downhill, and the air grows cool on your teeth.
    -> go("fountain", 4)
+ {standing("squirrels") and not pelted} [Shoo or stare down {the("squirrels")} # seems: rash] // with the squirrels, until they have thrown
    > You get a fair hearing from {the("squirrels")}, right to the end.
    -> volley ->
- -> hub

=== picking === // Picking the fruit
{ breaks("sack"): // If the sack was not paid for
    > The bottom drops out of the sack, and all you had picked goes bounding away through the ferns.
    The picking fails, but may be tried again.
    { outcome == mishap: // On a mishap
        -> fall
    }
    -> carry_on
}
{ outcome:
- failure:
    > {&The nearest one turns on its stalk, an inch past your fingers.|You get a hand to the bough, and come down with a fistful of bark.|You climb for a good while, and find that you are on the wrong tree.}
    -> carry_on
- mishap:
    -> fall
}
~ remember("harvested", "journey")
{ tainted: // If the search was a mishap
    ~ give_some("tainted-fruit", room())
- else:
    ~ give_some("fruit", room())
}
> They drop into your hand at a touch, warm and heavy. You come down with all that you can carry.
The hero carries as many as their Dexterity, or twice that with a sack or a knotted shirt.
{
- standing("birds"): // With the birds
    > You find {the("birds")} a good deal closer than before, and the song has slowed. Your eyelids are a great weight.
    This is the last chance to chase them off.
- standing("squirrels") and not pelted: // With the squirrels
    -> volley ->
}
-> carry_on

=== fall === // A fall
~ remember("fell-from-tree", "night")
> The branch you are standing on turns out to be the shadow of another one. You meet several real ones on the way down.
-> wound(3) ->
-> carry_on

=== carry_on === // After doing anything in front of the parrot
{ standing("parrot") and not provoked and not fighting(): // If it is still staring
    ~ provoked = true
    > That is what {the("parrot")} was waiting for. {he("parrot")} screams your name and comes straight at your eyes.
    -> fight("parrot")
}
-> hub

=== lullaby === // The song brings sleep
> Your knees fold, and the moss comes up to meet you. When you open your eyes there is no sign of {the("birds")}, and you feel better than you have in years.
{ has("fruit") > 1: // If there was fruit to share
    ~ take_some("fruit", has("fruit") / 2)
    > The fee has been taken. Half of your fruit is a tidy heap of pips.
}
~ vanish("birds")
~ bonus("rested")
->->

=== volley === // The squirrels throw
~ pelted = true
> There is a bark of command from {the("squirrels")}, and the air goes brown with nuts.
-> test_to("average Endurance (Strength)", "Stay standing under the volley") ->
{ outcome == success: // If the hero bears it
    > You wrap your arms round your head and stand there until the nuts run out. It is some time.
    ->->
}
~ take_some("fruit", has("fruit"))
> One finds the spot behind your ear. The last thing you feel is a great many small hands going through your pockets.
The hero passes out, and loses any fruit.
-> wound(5) ->
> You come round where you fell, with shells in your hair and not a bite of food on you.
->->

=== on_attack ===
{ target:
- "birds": // The birds
    > All at once you have {the("birds")} whirling round your head, and not a note is dropped.
    One hit chases them off.
- "parrot": // The parrot
    ~ provoked = true
    > {the("parrot")} says "At last," quite distinctly, and leaves the stump.
- "squirrels": // The squirrels
    > That brings {the("squirrels")} down the trunk to meet you, cheering.
    Only spells harm them, but they hold nobody: the hero may still move on.
}
-> fight(target)

=== on_cast ===
{ outcome == success and spell == "other": // If a spell that does no damage works
    {
    - target == "birds" and standing("birds"): // On the birds
        -> birds_scatter
    - target == "squirrels" and standing("squirrels"): // On the squirrels
        ~ vanish("squirrels")
        > Nobody told {the("squirrels")} that there would be magic. Discipline breaks, and ammunition patters down through the leaves.
    }
}
-> carry_on

=== birds_scatter === // The birds are chased off
~ vanish("birds")
> The song stops in the middle of a bar. You hear {the("birds")} going off through the treetops, much offended, and your head clears.
-> hub

=== on_use(item) ===
{ item == "fruit" and standing("birds"): // Eating under the song
    > With something inside you, there seems no reason to go on standing up.
    -> lullaby ->
}
-> carry_on

=== on_leave ===
{
- standing("birds"): // Walking away from the song
    > You set off in time to the song, and the song keeps getting slower.
    -> lullaby ->
- standing("squirrels") and not pelted: // Walking away from the squirrels
    > You turn your back.
    -> volley ->
- standing("parrot") and not provoked and not setting("walk_away"): // Walking away from the parrot, By the book
    > You take one step toward the trees.
    -> carry_on
- standing("parrot"): // Walking away from the parrot otherwise
    > You edge away with your hands where {the("parrot")} can see them. {he("parrot")} watches you out of sight.
- else: // With nobody to see the hero off
    > You push on, and the branches close behind you without a gap.
}
-> leave

=== after_fight(who, how) ===
~ provoked = true
{
- how == "fled" or how == "feared": // If the hero escaped
    > You crash through bramble and bracken until the only noise is your own.
    -> leave
- who == "birds" and how != "calmed": // If the birds were hit
    -> birds_scatter
- who == "parrot" and how == "won": // If the parrot dropped
    > {the("parrot")} lies on {his("parrot")} back among the roots. One eye is still staring.
- who == "squirrels" and how == "won": // If the squirrels dropped
    > For a while you can hear {the("squirrels")} coming down, branch by branch. Then {place("forest")} is very quiet.
}
-> hub

// How many more pieces of fruit the hero can carry.
=== function room() ===
{ has("sack") or has("shirt"): // With something to carry it in
    ~ return 2 * ability("Dexterity") - has("fruit")
}
~ return ability("Dexterity") - has("fruit")

=== notes ===
What is going on: {place("forest")} is the dream's larder, and the hunger is a lie. A piece of fruit gives +1 to actions until the hero leaves the site where it is eaten, or -1 if it is tainted. It is worth more as a gift: {the("giant")} and {the("wizard")} soften for one piece, and {the("dragon")} takes five.
Play it: Talk about food until somebody at the table reaches for a snack. Describe tainted fruit as lovingly as the good. Before the climb, ask what they mean to carry it in, and let the player think of the shirt.
Other shapes: An orchard run wild, a market after closing, a cellar of hams hung just too high. The fruit may be nuts.
If they stall: Drop a core at their feet, from directly above. After the harvest, let the trees thin out and ask for a card.
-> DONE

=== notes_birds === // Notes on the birds
The birds: A kindness that looks like a trap. The sleep costs half the fruit, rounded down, and gives +1 to actions for the journey. A hero who chases them off keeps the fruit and never learns what was missed.
Play them: Speak more and more slowly, and yawn if you can. They may be bees, wind chimes or one old nursemaid.
-> DONE

=== notes_parrot === // Notes on the parrot
The parrot: It wants feeding, and will not stand for the hero going to look for food. So its hint is for one who comes with fruit in hand: {place("prisoner")} to the right, {place("fountain")} to the left. Fruit still works once the fight has begun.
Play it: Fix the player with one eye, and say nothing. It may be an owl, a monkey, or a governess on a shooting stick.
-> DONE

=== notes_squirrels === // Notes on the squirrels
The squirrels: A humiliation with good discipline. They throw once a visit, and it costs a hero who cannot bear it 5 damage and all their fruit. No weapon touches them, but a spell that works will fell or scatter them.
Play them: As a small, keen regiment. They may be imps, apes or one determined schoolboy.
-> DONE
