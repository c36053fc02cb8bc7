INCLUDE rules.ink
-> p349

=== p349 ===
> A ring of waist-high toadstools fills the path, and it is in session. The Red Caps hold that you must be stopped. The White Spots hold that you must be stopped sooner. The Speaker, a puffball, swells. Both sides are poisonous, but neither has ever got much done.
Underground they are all one fungus, which is the only thing never mentioned in the House. Give every member the same fruity voice.
{ side:
- north:
    > The great Book of Procedure lies open on this side, and there is bunting up. A slug is just leaving, having mumbled something, and the ushers are bowing. "I thought he'd be taller," says one. "I thought he'd say a few words."
    Guile is best: they expect an Ambassador, and will take anything for him. Style can work: they were promised an address, though not by you. The book tempts wits, but the slug has eaten it.
    Thief notices: They are expecting an Ambassador, and nobody has seen him. So far they have bowed to the slug and a dock leaf.
    Bard notices: There is a platform under the bunting, with a glass of water on it. They had been hoping for something stirring.
    Sorcerer notices: I have looked at the Book of Procedure. The slug has eaten everything but the margins.
- east:
    > A placard here begs for somebody, anybody, to address the House. The din is tremendous. The front bench sits on a dry log at the top of a slope, and rocks whenever it agrees. The doorkeeper is nodding at everyone.
    Force is best: the front bench is loose, and one shove will move it. Guile can work: the doorkeeper cannot hear, and will not admit it. The placard tempts style, but not even a bellow can be heard.
    Warrior notices: The whole Government is resting on one pebble. I can see just where I would put my shoulder.
    Shaman notices: The doorkeeper cannot hear a word, and is too proud to say so. He has just announced a beetle as a bishop.
    Bard notices: The member under the placard has been bellowing for five minutes, to judge by his gills. I took him for a yawn.
- south:
    > A member on this side has been reading out drainage figures since spring, and the benches droop, or lie where they fell. Overhead a blackbird lets fall four notes, and there is a stir. The clerk is counting heads, and sighing.
    Style is best: they are bored to the roots, and will follow anyone worth hearing. Wits can work: too few are awake to make a lawful sitting. The drooping benches tempt force, but they have not moved since spring, and have rooted.
    Ranger notices: That was a very ordinary blackbird, and somebody has just nominated it for leader.
    Sorcerer notices: The notice says that forty must be awake for a lawful sitting. I make it thirty-nine, though one is hard to call.
    Warrior notices: They look limp, but they have not shifted since spring. That front bench is dug in to the depth of a well.
- west:
    > The usher here bows to anything in a hat, and takes its name to the clerk. The clerk is dusting the rules, and hurries over two of them. Volume Nine is missing from the shelf, and the Government has a slight list.
    Wits is best: Rules Six and Seven contradict each other, and the clerk is bound by both. Force can work: Volume Nine is propping up the front bench. The usher tempts guile, but the clerk knows everybody.
    Shaman notices: The clerk is afraid of two rules. Six says that no stranger may leave the ring; Seven, that strangers must be put out.
    Ranger notices: The front bench has rotted at one end, and is propped on a book. The other end is still sound.
    Thief notices: The clerk checks every name that the usher brings him. So far he has known all their mothers.
}
Warrior notices: Not one of them has arms. Short of eating a member, it would take some effort to get hurt here.
Ranger notices: They are all one fungus underneath. Unless the front bench is loose already, whoever pushes it is pushing the whole wood.
Thief notices: Each side has a list of where the other might be cut. They would give anything for an axe.
Shaman notices: None of them cares whether we are stopped. They only want to have been right about it afterwards.
Sorcerer notices: The motion to stop the last traveller is still in committee. He went through eleven years ago.
Bard notices: They have been practising a sort of moo. It is kept for anyone who makes a speech when they are not in the mood.
{
- written("cleared"):
    > Word has come that the owl's inquest cleared you. No member has ever been cleared of anything, and several ask quietly who you used.
- written("warrant"):
    > The owl's warrant for you is pinned to the Speaker's chair, with a very fair likeness. It will be hard to pass for anybody else.
    ~ one_harder("guile")
}
{
- written("diploma"):
    > The highwaymen who qualified on you have been here already, and robbed the Treasury. With nothing in it, the front bench is a good deal lighter.
    ~ one_easier("force")
- written("resit"):
    > The highwaymen's failure to rob you has been blamed on the schools. Sixty members have speeches ready about it, and yours would be the sixty-first.
    ~ one_harder("style")
}
{ quest == "tourney":
    > A member asks what is in the hamper. On hearing that it is Sundays, the House votes to tax them, to ban them, and to take them off.
}
+ [Overturn the Government # skill: force]
    { side == east: -> p350 }
    { side == west: -> p351 | -> p352 }
+ [Pass as someone important # skill: guile]
    { side == north: -> p356 }
    { side == east: -> p357 | -> p358 }
+ [Raise a point of order # skill: wits]
    { side == west: -> p362 }
    { side == south: -> p363 | -> p364 }
+ [Make a great speech # skill: style]
    { side == south: -> p368 }
    { side == north: -> p369 | -> p370 }
+ [Threaten cuts # item: axe]
    -> p374

=== p350 ===
> You set your shoulder to the front bench, which proves to have no connection with the ground at all. Over it starts to go. Then a thick white root comes taut beneath it, and on the far side of the ring the Leader of the Opposition says, "Ow."
-> by_rank("best", -> p353, -> p354, -> p355)

=== p351 ===
> You kick Volume Nine out from under the front bench, and get your hands beneath the end that drops. The other end is sounder than it looked. As it comes up, a thick white root comes taut with it, and across the ring the Leader of the Opposition says, "Ow."
-> by_rank("second", -> p353, -> p354, -> p355)

=== p352 ===
> You wade across to the front bench and try to lift it from the wrong side, uphill, with backbenchers bursting against your legs. It rises an inch. Under it is a thick white root, which runs straight to the Opposition, and both parties pull together.
-> by_rank("folly", -> p353, -> p354, -> p355)

=== p353 ===
> The root rips up from end to end, and Government and Opposition go bounding away through the trees on one string, blaming each other. You have swept the country. By the time you have wiped your hands, some very similar toadstools are coming up, and have passed an Act against legs.
~ earn("mighty")
~ write_down("bylaw")
-> END

=== p354 ===
> You shift the Government about a foot to the left. It announces that this has always been its position, and gives you a medal as you squeeze through the gap.
~ safe()
~ write_down("medal")
-> END

=== p355 ===
> The Government is returned with an increased majority, on top of you. It stays there to pass an Act against legs. You are let out with your ribs cracked and your strength taken in tax, while a minister explains that the injured have never been more numerous or better represented.
~ suffer("weakened")
~ write_down("bylaw")
-> END

=== p356 ===
> You put a dock leaf on your head and mumble that you are the Ambassador. The benches rise, so far as they can. You are halfway across when the Speaker brings out the Treaty, which nobody has read, and invites you to remind the House what is in it.
-> by_rank("best", -> p359, -> p360, -> p361)

=== p357 ===
> You move your lips grandly at the doorkeeper, who would sooner die than say pardon, and he shows you in as a foreign power. You are halfway across when the din stops. The Speaker has brought out the Treaty, and invites you to remind the House what is in it.
-> by_rank("second", -> p359, -> p360, -> p361)

=== p358 ===
> You announce yourself as a visiting mushroom of high rank. There is some muttering about the legs. You are let in as far as the middle, where the Speaker produces a Treaty with your people, and invites you to prove yourself by saying what is in it.
-> by_rank("poor", -> p359, -> p360, -> p361)

=== p359 ===
> You murmur that you could not discuss the secret clause, but that everyone who matters has been told. There is a dreadful pause. Then each member in turn says how much he admired it, and you leave with a guard of honour, a medal and a pension.
~ earn("sly")
~ write_down("medal")
-> END

=== p360 ===
> You say that it provides for further talks. It is a treaty, so it does. You are given a medal, and shown out before anyone has to hold them.
~ safe()
~ write_down("medal")
-> END

=== p361 ===
> You give a clear and helpful answer, and they know at once that you have never held office. An Act against legs is rushed through, and the Speaker goes off in your face. You stumble away scalded, and coated in a yellow dust that shows up beautifully in the dark.
~ suffer("exposed")
~ write_down("bylaw")
-> END

=== p362 ===
> You step into the ring and ask the clerk to enforce Rules Six and Seven together. He begins to drip ink. The oldest member is woken, and rules that you can be neither kept nor put out, and had therefore better be composted, unless you have an amendment.
-> by_rank("best", -> p365, -> p366, -> p367)

=== p363 ===
> You point out that only thirty-nine members are awake, and that the House cannot lawfully stop anybody. The clerk's cry of joy wakes a fortieth. This one moves that you be composted, and it will be carried, unless you have an amendment.
-> by_rank("second", -> p365, -> p366, -> p367)

=== p364 ===
> You object to the proceedings, guessing that there must be some rule against them. The House is delighted, having nine hundred rules that you have not read. Under one of these the objector is composted, unless an amendment is moved before the acorn drops.
-> by_rank("poor", -> p365, -> p366, -> p367)

=== p365 ===
> You move that, being so grave a matter, you be referred to an independent inquiry, sitting a long way off and reporting never. It is carried without a voice against. They put you in charge of it, with a medal, and you set out to gather evidence.
~ earn("sharp")
~ write_down("medal")
-> END

=== p366 ===
> You move that the word "composted" be followed by the word "eventually". Both sides claim this as a victory. They tack on an Act against legs, and you use yours during the celebrations.
~ safe()
~ write_down("bylaw")
-> END

=== p367 ===
> Your amendment is amended, and so is that, until you are speaking warmly in favour of an Act against legs. They have rotted a good patch of your shin before you crawl clear. You still cannot work out whether you won.
~ suffer("confused")
~ write_down("bylaw")
-> END

=== p368 ===
> You put one foot on a stump and begin, "Friends, I too was raised in the dark." Caps lift all round the ring. You give them damp, and the dignity of rot, and have them swaying, when a small voice at the back asks what you would actually do.
-> by_rank("best", -> p371, -> p372, -> p373)

=== p369 ===
> You mount the platform under the bunting, sip the water, and say that where the slug has led, you are proud to follow. You are not who they were promised, but caps begin to lift. You have reached the dignity of rot when a small voice asks what you would actually do.
-> by_rank("second", -> p371, -> p372, -> p373)

=== p370 ===
> You strike an attitude and begin, but these benches have other business and did not come here to listen. They moo. You have bawled your way to the middle of the ring when there is a sudden hush, and someone asks what you would actually do.
-> by_rank("folly", -> p371, -> p372, -> p373)

=== p371 ===
> "Some say forward," you cry, "and some say back. I say that the time has come!" The cheering brings down leaves. You are hung with a medal and passed over their heads to the far side, and have been out of sight a full minute before anyone wonders what for.
~ earn("dashing")
~ write_down("medal")
-> END

=== p372 ===
> You say that you are glad to have been asked that, and that it deserves an answer, and that you want to be absolutely clear. You have been walking the whole time, and that gets you to the trees. Behind you they pass an Act against legs, so that it cannot happen again.
~ safe()
~ write_down("bylaw")
-> END

=== p373 ===
> You mention that you have always been fond of mushrooms, especially on toast. Somebody faints, an Act against legs is passed on the spot, and the Serjeant at Arms is a stinkhorn. You get out on your hands and knees, blistered, with mildew spreading over everything you have on.
~ suffer("dishevelled")
~ write_down("bylaw")
-> END

=== p374 ===
> You have hardly raised the axe when both parties fall in love with it. Each has always called for cuts, and each has a list of where the other might be cut. You leave it on the floor of the House, accept a medal, and walk through, while they look for someone with arms.
~ safe()
~ write_down("medal")
-> END

=== epitaph ===
> A little past the Toadstool Parliament, the road ended for {fallen}. The House kept a minute's silence, the only one in its history, and each autumn a ring comes up round the place, all white.
-> END

=== afterword ===
{
- written("warrant") and written("medal"):
    > It came out that the toadstools had given a medal to someone whom the owl wanted for murder. The Government resigned in disgrace, and came up again on Tuesday.
- written("diploma") and written("bylaw"):
    > The toadstools needed someone to collect the fines under the Legs Act, and engaged the three new highwaymen. Travellers have noticed no difference.
- written("cleared") and written("bylaw"):
    > Since the owl had cleared you, the toadstools' Legs Act was found to have been aimed at nobody. It remains in force, and has ruined a centipede.
- written("cleared"):
    > The toadstools set up an inquiry into who ate the vole, since it was not you. They wanted someone with experience of the case, and it is chaired by the owl.
- written("warrant"):
    > The Toadstool Parliament debated the owl's warrant for you until a slug ate it. Both parties now claim to have been tough.
- written("diploma"):
    > Mad Jack went on from highway robbery to a seat in the Toadstool Parliament. His mother tells people that he is still on the roads.
- written("resit"):
    > The Toadstool Parliament answered the highwaymen's failure by lowering the pass mark to "um". Results have never been better.
}
-> END
