INCLUDE rules.ink

VAR free_to_go = false
VAR asked = false
VAR owned_up = false
VAR informed = false
VAR judged = false
VAR short_payments = 0
VAR doubted = 0

~ range("near missile")
~ appear("dragon")
{
- shaped("ice"): // As an ice cave
    > The tunnel is blue ice, and there is a crown in it, and a sword, and a spill of coins stopped in mid-fall. Far down, something glows orange. It comes a little nearer, dripping, and is {an("dragon")}.
    >> Every icicle in {place("cave")} is running, and you soon see why. Forty paces in, {an("dragon")} is trying to thaw a goblet out of the wall without melting the goblet.
    >> You slide the last twenty yards, past an open treasure chest hung in the ice like a fly in amber. A hundred blue facets each show you {an("dragon")}. The one that is giving off heat is in your way.
- shaped("mint"): // As an old mint
    > Three iron presses stand in drifts of gold, under a roof with stars in it. The furnace is still alight. In front of it, {an("dragon")} is stamping {his("dragon")} own face on the money, one coin at a time.
    >> You come down among cracked arches, and the floor chinks. This was where some kingdom made its coin, until {an("dragon")} came in by the roof. {he("dragon")} has kept the furnace on, and sits between you and the far door.
    >> A coin rolls out of the orange gloom, circles your feet and lies down. It is too hot to pick up. At the other end of {place("cave")}, beside a leaning press, {an("dragon")} is waiting to see if you try.
- else: // As a cavern
    > The stones of {place("cave")} are too warm to stand still on. A stone's throw off, {an("dragon")} lies on a heap of gold not quite big enough to lie on. {he("dragon")} is young, and has been practising {his("dragon")} voice.
    >> Smoke is winding out through a hole in the roof, toward a few stars. You follow it back, past three long claw marks, to a pile of coins with a sword stuck in it. {an("dragon")} looks up from sorting them by year.
    >> Two lamps are burning at the orange end of {place("cave")}, and then they blink. {an("dragon")} strolls out between the hanging rocks, with a bit of eggshell still stuck to {his("dragon")} back. {he("dragon")} is about the size of a barn.
}
>> Gold, and {the("dragon")}.
{
- shaped("dragon"): // As a dragon
    > It is green, with a ruby at its throat, and it finishes with a hand mirror before it starts on you.
    >> Its horns have only just come through, and it holds its head so that you will notice. Each tooth is as long as your arm.
    >> It has painted its eyelids purple, to look older. The smoke from its nostril is real enough.
    >> It admires its scales.
- shaped("firebird"): // As a firebird
    > It is scarlet and gold, and wears all its pearls at once. When it spreads its tail, your eyebrows curl.
    >> It has a tiara on, in front of a crest of live flame. It lowers its lashes at you, down a beak that could open a ship.
    >> A feather drops from it, and burns a hole in the floor. It turns to give you the side with the earring.
    >> It preens, and smoulders.
}
{
- recall("owes-treasure"): // If a treasure was promised on this journey
    > "You have brought my treasure," {he("dragon")} says, looking behind you for the wagons. "No? Then you will pay some other way. Now."
    >> A space has been cleared, and dusted. "I told everyone about my treasure," {he("dragon")} says. "What have you got instead?"
    >> "Where is my treasure?"
    The promise has fallen due, and another will not do.
- returns > 0 and recall("fought-dragon"): // If they have fought before
    > "I remember how you smelled, warm," {he("dragon")} says. "Shall we try again? Tribute."
    >> "It is the one who runs about," {he("dragon")} says. "I have been working on my turns. Tribute?"
    >> "Tribute, this time."
- returns > 0: // On any other return
    > "Whatever was agreed last time was for last time," {he("dragon")} says. "Tribute."
    >> "A regular!" {he("dragon")} says. "There is no reduction. Tribute."
    >> "Tribute, again."
- else: // On a first visit
    > "Tribute," {he("dragon")} says. "People generally put it down there, and walk away backward."
    >> "Tremble, mortal, and so forth," {he("dragon")} says. "Tribute. You may ask questions, if they are about that."
    >> {he("dragon")} glances at something written on one claw. "Tribute," {he("dragon")} says, "or woe."
    >> "Tribute!" It cracks in the middle. {he("dragon")} waits, dangerously, to see whether you heard, and says it again lower.
    >> "Tribute."
}
~ cue("dragon")
-> traces ->
Leaving without paying is refusing, and a fight is almost certain death.
-> hub

=== traces === // What another hero has left
{
- found_trace("glass-floor"): // After another's fight
    > A long streak of the floor has been melted and has set again. It swerves, as if after somebody, and you cannot see how it came out.
    >> There is a scrap of prison shirt by your foot, brown at the edges. It is still ticking with heat.
    >> Someone said no here.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("unsettled")
    }
- found_trace("reserved"): // After another's promise
    > A large bare patch has been roped off, with a card that says RUBIES. Somebody has been here with nothing but a good story.
    >> {he("dragon")} keeps looking past you, like someone expecting a delivery. "You did not overtake any wagons?"
    >> Someone left a promise.
- found_trace("new-prize"): // After another paid
    > One spot has been polished, and the latest tribute is on show there, or what is left of it. A label gives the donor as "Small, no shoes".
    >> A line of bare footprints leads safely off to the far side. They go heel first.
    >> Someone paid, and passed.
- found_trace("informed-on"): // After another told tales
    > "You will be the rich one," {he("dragon")} adds. "Your neighbour told me all about you."
    >> {he("dragon")} checks you against a description. Whoever gave it was in a hurry, and sleeps within earshot of your cough.
    >> Someone has named you.
}
->->

=== hub ===
{ standing("dragon") and not free_to_go: // Until it is paid
    <- tribute
}
{ standing("dragon") and free_to_go and not judged: // Once it is paid, once
    <- verdict
}
+ {standing("dragon") and free_to_go} [Stay and make conversation] // once it is paid
    > "I am counting," says {the("dragon")}. "Now I shall have to start again."
    >> {the("dragon")} sniffs you, and gets the charge word for word. "{past("crime")}. I had another in for that, once. Kept coming back. Never looked any older."
    >> {the("dragon")} asks whether you are by any chance a second visitor, with a second tribute.
    >> "Mother has a whole mountain," {he("dragon")} says. "She started with less than this. She says."
    >> {he("dragon")} is busy counting.
+ {not standing("dragon")} [Help yourself to the hoard] // if the dragon is down or gone
    > Behind one layer of coins it is all pebbles, arranged to look like more. The coins have been licked too thin to spend.
    >> The first piece you prise loose is a brass button. So, with the side turned inward, is nearly everything else.
    >> Nothing worth carrying.
- -> hub

=== verdict === // What the hero thinks of the hoard
+ [Say something kind about the hoard]
    ~ judged = true
    ~ mark_deed("heartened-dragon")
    > You say that it is very well chosen. "It is only a start," says {the("dragon")}, and the whole place gets several degrees warmer.
    >> You ask which piece came first. It is a thimble, and {he("dragon")} has never had anyone to show it to.
    >> {he("dragon")} glows.
+ [Point out how small the hoard is # note: it is hurt, but keeps its bargain]
    ~ judged = true
    ~ mark_deed("belittled-dragon")
    > "Some of it is away being cleaned," says {the("dragon")}. {he("dragon")} spreads a wing over the thinnest part, and does not look at you again.
    >> It is a good remark, and it goes right in. Something falls from {his("dragon")} eye and hisses on the floor.
    >> {he("dragon")} goes very quiet.
- -> hub

=== tribute === // Paying tribute
+ {not asked} [Ask what {he("dragon")} would accept # seems: tempting] // once
    ~ asked = true
    > "Gold, in quantity. Anything enchanted." {the("dragon")} makes sure that nobody else is listening. "Or fruit. Five pieces. I cannot land in the trees."
    >> {he("dragon")} has it by heart. "A king's ransom, or one magic thing, any size." Then comes a mumble, which on being repeated is five pieces of fruit.
    >> "Guess. No, you will be all night. Heaps of money; something with a spell on it; or five fruits, which are for a friend."
    >> "Gold. Magic. Five fruits."
    { not recall("owes-treasure"): // Unless a promise is already due
        > {he("dragon")} looks you up and down. "And I have been known to take a promise, from the right sort of person."
        >> "The great houses pay later, of course. I do not suppose you could promise anything enormous?"
        >> "Or you may owe it. I have never been owed, and I think it would suit me."
        >> "Or a promise."
    }
+ {not owned_up} [Admit that you are a penniless prisoner # note: it still wants paying] // once
    ~ owned_up = true
    ~ mark_deed("owned-poverty")
    > "Nobody has ever said that," says {the("dragon")}. "They are always princes, between castles." {he("dragon")} thinks it over with real interest, and is still in the way.
    >> You turn round once, arms out, to show that this is all of you. "How do you know how well you are doing?" {he("dragon")} asks. The price has not changed.
    >> {he("dragon")} still wants paying.
+ {not informed} [Beg {him("dragon")} to take it from the other prisoners instead # note: it still wants paying] // once
    ~ informed = true
    ~ mark_deed("informed-to-dragon")
    ~ leave_trace("informed-on")
    > {the("dragon")} takes down their particulars, and asks which is the plumpest. "Thank you. That is them settled. Now, you."
    >> It all comes out in a rush: who they are, how they sound through the wall. "As well," {he("dragon")} says. "I think you mean as well."
    >> {he("dragon")} will take both.
+ {has("fruit") >= 5} [Offer five fruits # seems: tempting # player: Offer your fruit] // with five or more
    ~ take_some("fruit", 5)
    > {the("dragon")} counts them twice, and roasts each one with a tiny, careful flame. "You did not see this," {he("dragon")} says, with {his("dragon")} mouth full.
    >> "I shall add them to the collection," says {the("dragon")}. There is a short, wet silence, and juice runs sizzling down {his("dragon")} front.
    >> Four go at a gulp. The fifth is tucked under a wing for later, and you smell it start to bake.
    >> All five go down.
    -> paid
+ {has("fruit") > 0 and has("fruit") < 5} [Offer what fruit there is # player: Offer your fruit] // with fewer than five
    > {the("dragon")} counts them, and rolls them back to your feet. "Five is a tribute," {he("dragon")} says. "That is a snack."
    >> {he("dragon")} wants them so badly that {he("dragon")} has to look at the wall. "If it got about that I took less than five."
    >> "Five, I said."
+ {has("charm")} [Offer the charm # seems: tempting] // with the peddler's charm
    -> enchantment("charm")
+ {has("oddment")} [Offer the special order # note: only if it is magic # noticed: false] // with something else from the peddler
    -> enchantment("oddment")
+ [Offer another magic item # seems: rash # note: only if you agree that it is one # noticed: false]
    > {the("dragon")} sniffs it from end to end, and sneezes sparks. "Oh, that is a real one," {he("dragon")} says, and forgets to sound bored.
    >> "What does it do? No, do not tell me. I want to find out by accident."
    >> {he("dragon")} takes it eagerly.
    If it is on the hero's sheet, take it off with Something else.
    -> paid
+ {not worn_out(short_payments)} [Offer money # action: impossible wealth]
    { outcome == success: // On a success
        > You turn out a pocket, and it keeps on turning out. When the gold is up to your shins, {the("dragon")} says in a small voice that that will do.
        >> You write a figure on a scrap of shirt, and sign it. It grows so heavy that you have to let go.
        >> Somehow, it is enough.
        -> paid
    }
    ~ short_payments++
    { worn_out(short_payments): // On a second failure, unless By the book
        > "Put it away, it is making me sad," says {the("dragon")}. "Can you count, at least? I never get the same total twice."
        >> "No more coppers." {he("dragon")} looks from your fingers to {his("dragon")} own claws. "But those would be good for stacking."
        >> {he("dragon")} offers you work instead.
        Money is no use now, but the hero may work the tribute off.
    - else:
        > {the("dragon")} looks at what is in your hand. "Yes, that is the stuff," {he("dragon")} says. "Where is the rest?"
        >> You find a few coins. {the("dragon")} has larger ones stuck between {his("dragon")} toes.
        >> {he("dragon")} waits politely for you to finish tipping the porter, and then understands.
        >> Not nearly enough.
    }
+ {worn_out(short_payments)} [Work it off by counting the hoard # seems: tempting # note: -1 to actions at the next site] // after two failed offers of money
    ~ bonus("shaken")
    > You count every coin, with hot breath on your neck and someone saying other numbers. By the end your eyes will not point the same way.
    >> It comes to nine thousand and six. {he("dragon")} had hoped for more, so you do it again, until you can hardly stand.
    >> You count until you reel.
    -> paid
+ {not recall("owes-treasure")} [Promise {him("dragon")} a treasure later # action: daunting Presence # seems: tempting] // unless a promise is already due
    { outcome == success: // On a success
        > Asked where this treasure lies, you give the only address that comes to mind: "{past("place")}." You describe the vaults beneath it so well that you begin to miss them. "Next time, then," {he("dragon")} says, and has you go over the rubies twice.
        >> You begin with an aunt, and give her a fleet. By the time it has sunk in shallow water, {the("dragon")} is lying with {his("dragon")} chin on the floor, and waves you by without wanting to interrupt.
        >> You say that you would rather not describe it, since it only upsets other collectors. "Bring it," {he("dragon")} whispers, and stands aside. "Bring all of it."
        >> {he("dragon")} takes your word.
        -> promised
    }
    ~ doubted++
    { worn_out(doubted): // On a second failure, unless By the book
        > "I do not believe you," says {the("dragon")}, "but I should like to. Hold out your arm." One hot claw writes the amount on it, and then you may pass.
        >> "Very well, on security." {he("dragon")} breathes on a coin, and presses it to your shoulder like a seal on a letter. You are free to go, and you smell of bacon.
        >> {he("dragon")} bites you, as one does a doubtful sovereign. "It will have to do," {he("dragon")} says. "Next time, mind."
        >> {he("dragon")} agrees, and brands you.
        -> wound(2) ->
        -> promised
    }
    > "Everybody has a treasure somewhere else," says {the("dragon")}. "What is in yours, exactly?"
    >> "It was a smaller treasure a minute ago," says {the("dragon")}.
    >> {the("dragon")} yawns, and you can see a glow a long way down.
    >> "And with all that," {he("dragon")} says, "you did not buy shoes."
    >> {he("dragon")} asks how many carts it will take, and you say three. It is plainly the wrong answer.
    >> {he("dragon")} is not convinced.
+ [Refuse # seems: rash]
    ~ mark_deed("refused-dragon")
    > "No?" says {the("dragon")}. {he("dragon")} tries the word over, with growing pleasure.
    >> "Oh, at last," {he("dragon")} says. "I have only ever done this to sheep."
    >> {he("dragon")} asks if you are sure, and then if you would mind standing a little to the left.
    >> {he("dragon")} looks delighted.
    -> takes_off
- -> hub

=== promised === // A promise is taken
~ free_to_go = true
~ remember("owes-treasure", "journey")
~ mark_deed("invented-treasure")
~ leave_trace("reserved")
~ cue("dragon-paid")
The promise falls due if the hero comes back on this journey.
-> hub

=== enchantment(gift) === // A gift from the peddler's pack
{ breaks(gift): // If it was not paid for
    > You hold it out, and it crumbles between your fingers. {the("dragon")} watches the last of the dust come down. "And what else have you brought?"
    >> It falls in half as {he("dragon")} leans in to look. "Stolen," {he("dragon")} says. "They never keep."
    >> It falls to bits.
    -> hub
}
~ take(gift)
> {the("dragon")} holds it up to one ear and listens. "It hums," {he("dragon")} says, and finds it the best place in the whole collection.
>> {he("dragon")} tries it on one claw, then on another, and then holds it out to see how it looks from a distance.
>> {he("dragon")} is charmed.
-> paid

=== paid === // Once it is paid
~ free_to_go = true
~ forget("owes-treasure")
~ leave_trace("new-prize")
> {he("dragon")} shifts {his("dragon")} bulk a little, and there is a way past.
>> "You may live," {he("dragon")} says, and lifts {his("dragon")} tail like a toll bar.
>> {he("dragon")} scratches you a receipt on the floor. You are welcome to take it with you.
>> You may pass.
~ cue("dragon-paid")
The hero may move on by playing a card.
-> hub

=== takes_off === // The dragon takes to the air
~ remember("fought-dragon", "night")
~ leave_trace("glass-floor")
{
- shaped("ice"): // In the ice cave
    > {he("dragon")} goes skating past you down the tunnel, wings half open, snapping off icicles. {he("dragon")} needs the open sky, and about a minute. The only way out is the way {he("dragon")} went.
    >> {he("dragon")} rises straight through the ice, melting a shaft as {he("dragon")} goes. Warm water falls on you for a full minute, and then the light at the top starts getting bigger.
- shaped("mint"): // In the old mint
    > {he("dragon")} scrambles up a press and out through the broken roof, kicking down slates. You hear wings labouring for height. In a minute or so, the stars in that hole will go out.
    >> Coins blow about like chaff. It takes {him("dragon")} three hops to clear the fallen beam and reach the sky, and from there every door of this place is in plain view.
- else: // In the cavern
    > {he("dragon")} shakes out {his("dragon")} wings, runs a few heavy steps, and labours up through the hole in the roof. The climb will take about a minute, and from up there {he("dragon")} will be able to see for miles.
    >> "Wait there," {he("dragon")} says, and squeezes out after {his("dragon")} own smoke. Far above the rock, wingbeats go round and round, and higher, and stop.
}
>> {he("dragon")} takes to the air.
~ cue("dragon-angry")
~ cliffhanger()
The hero has one free exchange, but a head start is no help: the dive reaches them at any range short of escape, which is visual range.
-> fight("dragon")

=== on_attack ===
~ free_to_go = false
~ remember("fought-dragon", "night")
~ leave_trace("glass-floor")
> "One moment," says {the("dragon")}, and kicks {his("dragon")} loose gold into a corner, where it will not melt.
>> "Are you a hero?" {he("dragon")} asks, thrilled. "I have not got one of those."
>> {he("dragon")} rears up.
~ cue("dragon-angry")
From beyond melee range {he("dragon")} takes a minute to get airborne, and then the dive reaches the hero at any range short of escape, which is visual range.
-> fight("dragon")

=== on_leave ===
{
- not standing("dragon"): // If the dragon is down or gone
    > You go on your way. Nobody is going to believe this.
    >> Behind you, {place("cave")} begins to cool.
    >> You walk on.
- free_to_go: // If it has been paid
    > You walk away, backward to begin with. {he("dragon")} is pretending not to watch how you do it.
    >> "Tell people I was terrible," {he("dragon")} calls.
    >> You edge by, near enough to dry your shirt. The chink of counting follows you a long way.
    >> You slip past.
- else: // Leaving without paying
    > "I see," says {the("dragon")}, to your back.
    >> You stroll off as if you had remembered an appointment. Your shadow grows very sharp in front of you.
    >> "That counts as no," {he("dragon")} says. "I looked it up."
    >> {he("dragon")} takes that as no.
    -> takes_off
}
-> leave

=== after_fight(who, how) ===
~ remember("fought-dragon", "night")
{
- how == "fled" or how == "feared": // If the hero escaped
    > When you dare to look round, {the("dragon")} is a spark over the hills. {he("dragon")} has remembered that nobody is watching the gold.
    >> You lie in a ditch while {he("dragon")} sets fire to a bush of about your build. {he("dragon")} flies home singing.
    >> You outrun the fire.
    -> leave
- how == "calmed": // If you ended the fight
    ~ free_to_go = true
    > {the("dragon")} climbs back among {his("dragon")} things, and turns round twice. "Let that be a warning," {he("dragon")} says.
    >> "I have a stitch," {he("dragon")} says. "We shall call it mercy."
    >> {he("dragon")} lets you off.
    {he("dragon")} lets the hero go.
- how == "won": // If it dropped
    ~ forget("owes-treasure")
    > {the("dragon")} ploughs a long furrow in the ground, and lies at the end of it looking very young. {his("dragon")} smoke thins and goes out.
    >> "That is not how it goes," says {the("dragon")}, and folds up. One coin rolls away, and takes a long time to settle.
    >> {he("dragon")} falls.
}
-> hub

=== function worn_out(failures) ===
~ return failures >= 2 and setting("fail_forward")

=== notes ===
What is going on: {the("dragon")} is a toll gate that has read about tyrants. {he("dragon")} takes an impossible wealth action, any magic item, five fruits, or a promise, which falls due on a return in the same journey. A failed offer is not a refusal, and the hero may try another. A low card out of here leads to {place("library")}.
Play {him("dragon")}: As a clever child in a very large body, grand until interested. Before a refusal, make sure that the player has noticed {his("dragon")} size. {he("dragon")} dives with awe, then breath, then claws; when the hero breaks away {he("dragon")} tries once to close, and then breathes.
Failing forward: Unless By the book, a second failed promise is taken anyway, with a brand for 2 damage. A second failed offer of money ends such offers, and the hero may count the hoard instead, for -1 to actions at the next site.
If they stall: {he("dragon")} drums {his("dragon")} claws and lists what {he("dragon")} would take. A hero with empty hands can still promise, so have {him("dragon")} ask whether their family has money.
-> DONE
