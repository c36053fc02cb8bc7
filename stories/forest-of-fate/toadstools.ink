INCLUDE rules.ink
-> p349

=== p349 ===
> A ring of waist-high toadstools fills the path, and it is in session. The Red Caps hold that you must be stopped. The White Spots hold that you must be stopped sooner. Both sides are poisonous, and the Speaker, a puffball, swells at every interruption.
Underground they are all one fungus, which is the only thing never mentioned in the House. Give every member the same fruity voice.
{ side:
- north:
    > The great Book of Procedure lies open on this side, and a slug has eaten all but the margins. The slug is now leaving, having mumbled something, and the ushers are bowing. "Was that the Ambassador?" "I thought he'd be taller."
    Guile suits: anything that claims to be the Ambassador will be believed. The book is a lure for wits, but there is nothing left in it to read.
- east:
    > A placard on this side begs for somebody, anybody, to address the House. The member under it is bellowing too, to judge by his gills. The front bench sits on a dry log at the top of a slope, and it rocks whenever they agree.
    Force suits: the front bench is loose, and one good shove will move it. The placard is a lure for style, but in this din not even a bellow can be heard.
- south:
    > A member on this side has been reading out drainage figures since spring, and the benches droop. Overhead a blackbird lets fall four notes. Somebody nominates it for leader.
    Style suits: they are bored to the roots, and will follow anyone worth listening to.
- west:
    > The usher here bows to anything in a hat, and takes its name to the clerk, who generally knew its mother. The clerk is dusting the rules. Six says that no stranger may leave the ring; Seven, that strangers must be put out at once.
    Wits suits: the rules contradict each other, and the clerk is bound by both. The usher is a lure for guile, but every name goes to a clerk who knows everybody.
}
+ [Overturn the Government # skill: force]
    { side == east: -> p350 }
    { side == west: -> p351 | -> p352 }
+ [Pass as someone important # skill: guile]
    { side == north: -> p356 }
    { side == south: -> p357 | -> p358 }
+ [Raise a point of order # skill: wits]
    { side == west: -> p362 }
    { side == east: -> p363 | -> p364 }
+ [Make a great speech # skill: style]
    { side == south: -> p368 }
    { side == north: -> p369 | -> p370 }
+ [Threaten cuts # item: axe]
    -> p374

=== p350 ===
> You set your shoulder to the front bench, which proves to have no connection with the ground at all. Over it starts to go. Then a thick white root comes taut beneath it, and on the far side of the ring the Leader of the Opposition says, "Ow."
-> by_rank("best", -> p353, -> p354, -> p355)

=== p351 ===
> TO WRITE.
-> by_rank("second", -> p353, -> p354, -> p355)

=== p352 ===
> You wade across to the front bench and try to lift it from the wrong side, uphill, with backbenchers bursting against your legs. It rises an inch. Under it is a thick white root, which runs straight to the Opposition, and both parties pull together.
-> by_rank("folly", -> p353, -> p354, -> p355)

=== p353 ===
> The root rips up from end to end, and Government and Opposition go bounding away through the trees on one string, blaming each other. You have swept the country. By the time you have wiped your hands, some very similar toadstools are coming up.
~ earn("mighty")
-> END

=== p354 ===
> You shift the Government about a foot to the left. It announces that this has always been its position, and you squeeze through the gap.
~ safe()
-> END

=== p355 ===
> The Government is returned with an increased majority, on top of you. You are let out on the far side with all your strength taken in tax, while a minister explains that the injured have never been more numerous or better represented.
~ suffer("weakened")
-> END

=== p356 ===
> You put a dock leaf on your head and mumble that you are the Ambassador. The benches rise, so far as they can. You are halfway across when the Speaker brings out the Treaty, which nobody has read, and invites you to remind the House what is in it.
-> by_rank("best", -> p359, -> p360, -> p361)

=== p357 ===
> TO WRITE.
-> by_rank("second", -> p359, -> p360, -> p361)

=== p358 ===
> You announce yourself as a visiting mushroom of high rank. There is some muttering about the legs. You are let in as far as the middle, where the Speaker produces a Treaty with your people, and invites you to prove yourself by saying what is in it.
-> by_rank("poor", -> p359, -> p360, -> p361)

=== p359 ===
> You murmur that you could not discuss the secret clause, but that everyone who matters has been told. There is a dreadful pause. Then each member in turn says how much he admired it, and you leave with a guard of honour and a pension.
~ earn("sly")
-> END

=== p360 ===
> You say that it provides for further talks. It is a treaty, so it does. You are shown out before anyone has to hold them.
~ safe()
-> END

=== p361 ===
> You give a clear and helpful answer, and they know at once that you have never held office. The Speaker goes off in your face. You stumble away scalded, and coated in a yellow dust that shows up beautifully in the dark.
~ suffer("exposed")
-> END

=== p362 ===
> You step into the ring and ask the clerk to enforce Rules Six and Seven together. He begins to drip ink. The oldest member is woken, and rules that you can be neither kept nor put out, and had therefore better be composted, unless you have an amendment.
-> by_rank("best", -> p365, -> p366, -> p367)

=== p363 ===
> TO WRITE.
-> by_rank("second", -> p365, -> p366, -> p367)

=== p364 ===
> You object to the proceedings, guessing that there must be some rule against them. The House is delighted, having nine hundred rules that you have not read. Under one of these the objector is composted, unless an amendment is moved before the acorn drops.
-> by_rank("poor", -> p365, -> p366, -> p367)

=== p365 ===
> You move that, being so grave a matter, you be referred to an independent inquiry, sitting a long way off and reporting never. It is carried without a voice against. They put you in charge of it, and you set out to gather evidence.
~ earn("sharp")
-> END

=== p366 ===
> You move that the word "composted" be followed by the word "eventually". Both sides claim this as a victory, and you leave during the celebrations.
~ safe()
-> END

=== p367 ===
> Your amendment is amended, and so is that, until you are speaking warmly in favour of being buried. They have rotted a good patch of your shin before you crawl clear. You still cannot work out whether you won.
~ suffer("confused")
-> END

=== p368 ===
> You put one foot on a stump and begin, "Friends, I too was raised in the dark." Caps lift all round the ring. You give them damp, and the dignity of rot, and have them swaying, when a small voice at the back asks what you would actually do.
-> by_rank("best", -> p371, -> p372, -> p373)

=== p369 ===
> TO WRITE.
-> by_rank("second", -> p371, -> p372, -> p373)

=== p370 ===
> You strike an attitude and begin, but these benches have other business and did not come here to listen. They moo. You have bawled your way to the middle of the ring when there is a sudden hush, and someone asks what you would actually do.
-> by_rank("folly", -> p371, -> p372, -> p373)

=== p371 ===
> "Some say forward," you cry, "and some say back. I say that the time has come!" The cheering brings down leaves. You are passed over their heads to the far side, and have been out of sight a full minute before anyone wonders what for.
~ earn("dashing")
-> END

=== p372 ===
> You say that you are glad to have been asked that, and that it deserves an answer, and that you want to be absolutely clear. You have been walking the whole time, and that gets you to the trees.
~ safe()
-> END

=== p373 ===
> You mention that you have always been fond of mushrooms, especially on toast. Somebody faints, and the Serjeant at Arms is a stinkhorn. You get out on your hands and knees, blistered, with mildew spreading over everything you have on.
~ suffer("dishevelled")
-> END

=== p374 ===
> You have hardly raised the axe when both parties fall in love with it. Each has always called for cuts, and each has a list of where the other might be cut. You leave it on the floor of the House and walk through, while they look for someone with arms.
~ safe()
-> END
