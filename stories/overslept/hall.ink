// The crank, which can be had by talk, wit, theft, a promise or a fight.
INCLUDE rules.ink
INCLUDE town.ink

VAR referred = false

{ recall("got-crank"):
    -> pass_through
}
~ remember("saw-hall", "night")
-> an_hour_passes ->
~ appear("mayor")
~ appear("watch")
> The council is in session. Eight aldermen sit along a green table with their eyes shut and their hands up, and it is some time before {the("dilly")} is sure that anything is wrong.
>> Eight aldermen in scarlet are asleep round a green table, voting for something. They have got through more business since midnight than in the whole of last year.
>> The council is still sitting, and has reached item ninety.
> On a cushion lies the town mace. It has been gilded and tied with ribbons, but it is a crank. Three men of {the("watch")} stand over it, snoring in step.
>> Before the chair, on purple velvet, is a mace with two bends in it and a square hole at one end. No amount of gold paint will stop it being a crank. Behind it {the("watch")} stand to attention, all three, propped on their halberds.
>> The crank is on its cushion, under guard.
{ returns == 0: // The first time
    > "Item six," says {the("mayor")}, in her sleep. "The river being violet, and Ezra Woad being a dyer, that he be turned out of the town. Item seven, biscuits." {the("dilly")} has gone the colour of lard.
    >> "Somebody has dyed the river," murmurs {the("mayor")}. "Ezra Woad is a dyer. Item six is that he be put out of the town, and I think we can take that before lunch." Behind you, {the("dilly")} makes a noise like a trodden mouse.
    >> Item six is to turn out Ezra Woad, the dyer.
}
~ cue("mayor")
The sleepers answer anything that sounds like council business, and nothing else.
-> hub

=== hub ===
{ not settled: // While the crank is guarded
    <- the_mace
}
<- other_business
<- anywhere
-> DONE

=== the_mace === // Getting the crank
+ {not referred and has("ticket")} [Move, as a ratepayer, that the mace be lent # action: challenging Presence (Spirit) with trump # seems: tempting]
    > {hero()} holds up the toll ticket. There is a rustle of alarm: no ratepayer has ever come before.
    >> {hero()} lays the toll ticket on the table. "A member of the public," somebody whimpers, and pulls his gown over his head.
    >> {hero()} shows the ticket.
    -> the_vote
+ {not referred and not has("ticket")} [Move that the mace be lent # action: daunting Presence # seems: tempting]
    > {hero()} rises on a point of order, and is some way into it before thinking what it is.
    >> {hero()} coughs, grips both lapels, and begs to move. It seems to be the right sort of noise.
    >> {hero()} addresses the chair.
    -> the_vote
+ {not referred} [Find a standing order that lets it out of the building # action: daunting Reason # player: Search the standing orders for a way to borrow the mace]
    { outcome == success:
        ~ mark_deed("out-argued")
        > Order 114: the mace shall be sent out yearly to be polished, by persons of no fixed address. {hero()} reads it aloud. {the("watch")} present arms, and ask for a receipt.
        >> It is on page ninety, under a pressed moth. By Order 114, any vagrant may take the mace away and polish it. {hero()} has never been so glad to qualify.
        >> Order 114 lets it out to be polished.
        -> got_it
    }
    > Order 114 looks promising, but it is subject to Order 9, which has been eaten by a mouse.
    >> Order 114 says to see Order 60. Order 60 says, rather sharply, that it has already told you.
    >> The orders are no help.
    -> committee
+ {not referred} [Ask {the("mayor")} what she would take for it]
    > "The barley," she murmurs, "is the property of several aldermen. {place("lane")} is largely in arrears. If a gate must be opened, the chair would like your word which."
    ++ [Swear to spare the barley]
        ~ remember("oath", "night")
        ~ mark_deed("swore")
        > {hero()} swears, and a sleeping clerk writes it down. {the("dilly")} says nothing at all. Her gran is at number nine.
        -> got_it
    ++ [Refuse]
        > "Noted," says {the("mayor")}, "with regret."
        >> "Noted."
        -> hub
+ {referred} [Wait for the committee to report # note: it costs an hour]
    > The committee is the same eight men, in different chairs. It finds that there may be something in what you say, and that you can have the thing until Tuesday.
    -> an_hour_passes ->
    -> got_it
+ [Slip it off the cushion, and leave something of the same weight # action: daunting Dexterity # player: Swap the mace for something of the same weight]
    { outcome == success:
        ~ mark_deed("swapped-mace")
        > {hero()} lifts the crank with one hand and lays down the Guildhall cat with the other. Nobody stirs, including the cat.
        >> The Guildhall cat weighs just the same as a crank, and bends in the same places. {hero()} moves the ribbons across, and stands back. It is, if anything, more dignified.
        >> {hero()} swaps it for the cat.
        -> got_it
    }
    > One ribbon is tied to the cushion, and the cushion, it turns out, to the sergeant.
    >> The ribbon again.
    -> alarm
+ [Just take it # seems: {referred:tempting|rash} # player: Pick up the mace, and walk out]
    -> alarm

=== the_vote === // The vote
{ outcome == success:
    ~ mark_deed("carried-motion")
    > It is the best speech ever made in that room, and the first that they have slept through with a good excuse. Every hand is up already. "Carried," says {the("mayor")}.
    >> {hero()} speaks of duty, of little children, and of how soon the meeting could then be over. A tear runs out from under an alderman's eyelid. "Unanimous," says {the("mayor")}.
    >> "Carried."
    -> got_it
}
> "Hear, hear," say the aldermen, who have not.
>> One alderman says that it is too soon, and another that it is too late. They are found to be in agreement.
>> The motion fails.
-> committee

=== committee === // Referred
~ referred = true
> "Referred to the Mace Committee," says {the("mayor")}, "which will report in one hour."
>> "That is a matter for the Mace Committee," sighs {the("mayor")}. "Kindly take a seat for an hour."
>> "Referred."
They can lose the hour, or steal the crank, or fight for it.
-> hub

=== alarm === // The Watch turn out
{ not standing("watch"): // If you have taken them out of the scene
    -> got_it
}
> "Halt," say {the("watch")}, in the voice of men a long way under. Three halberds come down. They have done this drill so often that being awake would only put them off.
>> Six boots stamp. "Who goes there," {the("watch")} remark, without curiosity, and advance in a row with their nightcaps swinging.
>> The halberds come down again.
-> fight("watch")

=== got_it === // They have the crank
~ settled = true
~ give("crank")
~ remember("got-crank", "night")
> Under the gilt it is good black iron, worn to the shape of one woman's hands.
>> It is heavier than it looks, and the gold comes off on your palms. Scratched on the shaft is N. CAULK, NOT TO BE BORROWED.
>> You have the crank.
~ cue("mayor")
The crank makes every gate a degree easier to wind.
-> hub

=== other_business === // Other business
* {fighting() and not settled} [Bawl "Watch, dismiss!" like a sergeant # anytime # action: daunting Presence # seems: tempting]
    { outcome == success:
        ~ calm()
        ~ vanish("watch")
        > They turn right, stamp, and march off to bed through a cupboard. The smallest comes back for his rabbit.
        -> got_it
    }
    > They turn right, stamp, and turn right three more times.
* {not fighting()} [Look up {the("keeper")} in the minutes # seems: tempting]
    ~ remember("keeper-clue", "night")
    > She has written to the council fifty-one times. Once was to ask for her crank back. The rest are about the gutter over the Guildhall porch, which she says that she can hear from her bed.
    >> She has a volume to herself. On the night that the powder store blew up, she wrote to complain of being kept awake. It was the tap in the Guildhall yard, which wanted a washer.
    >> Fifty letters about one gutter.
* {settled and not recall("dyer-spared")} [Stand up for the dyer, against the whole room # action: challenging Spirit # seems: tempting]
    { outcome == success:
        ~ remember("dyer-spared", "night")
        ~ mark_deed("spoke-for-dyer")
        > Eight sleeping men say "Shame," and it is like leaning on a warm, heavy door. {hero()} goes on leaning. One by one the hands sink, and item six is struck out.
        >> {hero()} asks what colour Ezra Woad dyes things. "Blue," says somebody. And the river? There is a long, unhappy snore, and the clerk draws a line through item six.
        >> Item six is struck out.
    - else:
        > The murmur of "Order, order" is so like the sea that {hero()} loses the thread. Item six is carried. Ezra Woad has until sunset, and four children.
        >> {hero()} is thanked for those remarks, which will be borne in mind. Item six goes through on the nod. Ezra Woad and his four children are to be gone by dark.
        >> Item six is carried.
    }
- -> hub

=== on_attack ===
{ target == "watch":
    -> alarm
}
-> stay_your_hand

=== after_fight(who, how) ===
{
- who != "watch" or settled:
    -> hub
- how == "fled" or how == "feared": // If the heroes ran
    ~ referred = true
    > {the("watch")} chase you as far as the mat, where their duties end. Behind them {the("mayor")} is referring the incident to a committee, which will report in an hour.
    >> They stop at the mat.
    They can still wait for the committee, try again, or go without the crank.
    -> hub
- how == "calmed": // If you called it off
    -> got_it
}
~ vanish("watch")
~ give("halberd")
~ mark_deed("beat-watch")
> {the("watch")} go down like a dresser full of pans, and lie just as they were, only flatter. You take a halberd, and give the small one back his rabbit.
>> One of {the("watch")} falls over, and the other two, being well drilled, do the same. You borrow a halberd, and put a coat over them.
>> You fell {the("watch")}, and take a halberd.
-> got_it

=== on_leave ===
-> move_on ->
> A fingerpost, put up by the council, points down to {place("meadow")}, along to {place("mill")} and up to {place("belfry")}. A fourth finger points at the fingerpost, and says who paid for it.
>> Behind you they have got on to drains, and are against them. The back door gives on {place("meadow")}, the side door on the lane to {place("mill")}, and the front on {place("belfry")}.
>> The fingerpost has not changed its mind.
> Play 1 or 2 for the meadow, 3 or 4 for the mill, and 5 or more for the belfry.
-> leave

=== notes ===
What is going on: The council borrowed the weir's big crank for a procession, and liked it. {the("keeper")} has made do with a small one ever since, which is no use against a full lake. Nobody here can be woken: they are listening for the end of the meeting.
Play {the("mayor")}: Eyes shut, one finger up, never at a loss. Make the players address the chair.
The argument: She will hand the crank over for an oath to spare the barley, which may mean drowning {place("lane")}. Nothing makes them keep it, but she will remember.
The dyer: He is innocent. Unless somebody speaks for him here, or gives another name at the end, he is turned out.
If they stall: Item eight is that strangers be charged for the chairs.
-> DONE

=== notes_watch ===
Play them: As one man with three voices, all asleep. They bear no grudge, and nobody need kill them.
-> DONE
