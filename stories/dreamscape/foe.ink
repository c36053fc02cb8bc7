INCLUDE rules.ink

VAR urged = false
VAR unmasked = false
VAR finds = 0

~ appear_as("foe", "friendly")
{ telling:
- 1:
    > You smell the smoke first, and then you see where you are. {past("place")}. There has been a fire, and it is only just over. Things that used to be yours stick up out of the ash. On what is left of the step sits {the("friend")}, without a smut or a scorch, saving you a seat.
- 2:
    > You step over a signboard, split in two, and put the halves together in your head: "{past("place")}." Somebody has been through here with an axe, and taken their time. Your old belongings have been carried outside and thrown in a heap. {the("friend")} looks up from the far side of it, and is delighted to see you.
- else:
    > You are standing on a door, and you know the knocker. {past("place")}. The rest of it is strewn all round, with a strap here and a handle there that might be worth pulling. {the("friend")} comes over the rubble to meet you, never once looking down.
}
{ returns > 0: // On a return
    { recall("unmasked-foe"): // If the hero has seen it change
        > "I hear that someone has been going about with my face," says {the("friend")}. "Dreadful."
    - else:
        > The few things that were left whole last time have since been attended to.
    }
}
This is really {the("foe")}, who does nothing until spoken to.
-> hub

=== hub ===
+ {disguised() and not urged} [Speak to {the("friend")} # seems: tempting] // until it has spoken
    ~ urged = true
    > "Never mind all this," says {the("friend")}, steering you round by the elbow. "You want {place("road")}. It is just over there, and you should go now. Don't stop for anything." The grip is a good deal harder than you remember.
    From here, anything but taking the advice at once brings the attack.
+ {not pressing()} [Search the wreckage # action: average Perception] // as often as they like, unless it is waiting for them to go
    { outcome:
    - success:
        -> possession
    - failure:
        > {&You turn up half of several things.|You lift a board, and under it is a smaller board.|Whoever did this knew just what you would look for.}
    - mishap:
        ~ bonus("splinter")
        > {You reach under a beam, and a long black splinter goes in beneath the nail. It breaks off too deep to draw.|Something shifts in the pile, and another splinter slides in beside the first.}
        -> wound(1) ->
    }
+ {pressing()} [Take the advice at once (the card counts 1 higher) # seems: tempting] // once it has urged the road
    > "That's right," says {the("friend")}. "Quick as you can." You are some way off when the laughing starts, and you cannot place whose it is.
    -> leave_by(1)
+ {pressing()} [Ask why, or argue] // once it has urged the road
    > You look where you are being pointed, and begin a question.
    -> turns
+ {pressing()} [Stop to search first # seems: rash] // once it has urged the road
    > You say that you will only be a moment, and bend over the wreckage.
    -> turns
+ {pressing()} [Dither, or do anything else # seems: rash] // once it has urged the road
    > You look at the way out, and at your feet, and at the way out.
    -> turns
- -> hub

=== possession === // An old possession
~ finds += 1
{ finds % 3:
- 1: // The first find, and every third after it
    ~ give_brittle("old-blade")
    > {You tug at a hilt, and out comes the blade that you learned on. There is not a speck of rust on it.|Here is another blade of yours. You had forgotten owning so many.}
- 2: // The second
    ~ give_brittle("old-shield")
    > {Under some slates lies your old shield, with your mark on the back in a younger hand. The straps still fit.|You roll out another shield, and it rings as sound as the last.}
- else: // The third
    ~ give_brittle("old-tool")
    > {Your fingers close on a tool that you once used every day. The handle is still worn to your grip.|You come on a tool that you lent to somebody years ago. So they did bring it back.}
}
It will break on its first use, and that action will fail.
-> hub

=== turns === // Any delay
-> unmask ->
> Behind you, {the("friend")} sighs, and halfway through it becomes somebody else's sigh. "You never could just do as you were told," says {the("foe")}.
-> ambush("foe", "usual")

=== unmask === // The disguise ends
~ unmasked = true
~ appear("foe")
~ remember("unmasked-foe", "night")
->->

=== on_attack ===
{ unmasked: // If it has already changed
    > "Again?" says {the("foe")}. "Good."
- else:
    -> unmask ->
    > You go for {the("friend")}, and the kind face slides off sideways. Underneath is {the("foe")}. "What gave me away? Or didn't you know?"
}
-> fight("foe")

=== on_cast ===
{ pressing() and not fighting(): // Stopping to cast is a delay, whatever comes of it
    -> turns
}
-> hub

=== on_use(item) ===
{ pressing(): // Stopping to eat or drink is a delay
    -> turns
}
-> hub

=== on_leave ===
{
- pressing(): // Leaving by any way but the one that it urged
    > You pull loose, and start to pick your own way out.
    -> turns
- disguised(): // Leaving without a word
    > You go without a word. For as long as you can see it, {the("friend")} keeps up the very same smile.
}
-> leave

=== after_fight(who, how) ===
~ urged = false
{
- how == "fled" or how == "feared": // If the hero escaped
    > You go over the wreckage on hands and feet. A voice follows you as far as the boundary, listing the other times that you ran.
    -> leave
- how == "won" and here("foe"): // If it dropped
    -> unmask ->
    > {the("foe")} lies among the pieces of {place("foe")}, and for once has nothing to add. You had thought that it would feel better.
- how == "calmed" and unmasked and standing("foe"): // If you ended the fight
    > {the("foe")} steps back, and straightens a collar. "It will keep."
}
-> hub

=== function disguised() ===
~ return standing("foe") and not unmasked

=== function pressing() ===
~ return disguised() and urged

=== notes ===
What is going on: The dream has wrecked {place("foe")}, and put {the("foe")} in it, wearing the face of {the("friend")}. It wants the hero hurried on to {place("road")}, and cannot bear to be kept waiting. Everything found here is as false as the face.
Play it: Warmly, and slightly too fast. Get one small thing about the friendship wrong. Once it has given its advice, ask "What do you do?" and take the first answer: a question, a search, a spell or a bite to eat is a delay, and so is a long silence. Another way out is no better.
Other shapes: A sacked temple, a ship on the rocks, a wedding feast after the brawl. The face may be a sweetheart's, and what is under it a creditor or an elder brother.
If they stall: Before they have spoken, it pats the stone beside it, and something gleams in the rubble. Afterwards, count five under your breath and pick Dither.
-> DONE
