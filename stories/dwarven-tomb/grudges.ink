=== enter ===
> Every wrong ever done to a dwarf is carved on these walls, with the date. HE KNOWS WHAT HE DID. SHE SAID IT WAS "INTERESTING". One slab has been nursed for so long that it has grown legs, and there is a hole where it used to be.
> It comes round a pillar at a trot. Across its front it says BORIN NEVER GAVE BACK THE LADLE, and it has decided that you look like Borin.
The Grudge feeds on being argued with. Everyone looks like Borin to it. Speak only in things that it has been meaning to say for years, and begin each with "And another thing".
Borin did give back the ladle. It is behind the plinth, where it slipped down. Nobody here wants to know that.
-> DONE

=== hit ===
> You knock off the word NEVER. For a moment it looks lost, and then it resents that too.
> A chip flies from its shoulder. There is another beneath.
> "Typical," it grinds, shedding gravel. "That is so exactly like you."
-> DONE

=== hurt ===
> It brings up something from years ago, and drops it on your foot.
> "AND it was the good ladle," it says, on the backswing.
> You find yourself bearing a grudge. It weighs about as much as a cow.
-> DONE

=== death ===
> Your name appears on the wall, under LEFT WITHOUT SAYING GOODBYE.
-> DONE

=== fled ===
> "That's right, walk away," it calls after you. "Like you did with the LADLE." You can hear it feeling better and better.
-> DONE

=== won ===
> The Grudge comes apart into several small misunderstandings, which run off under the skirting. The hall feels lighter, as after a good cry.
> Then, low down on the wall, you hear a tiny chisel begin on your names.
-> DONE

=== apologise_works ===
> You say that you are sorry, and then you do not say "but". It waits for the "but". It leans so far forward, waiting, that it falls on its face.
-> DONE

=== apologise_fails ===
> You hear yourself say, "I'm sorry if you feel that way about the ladle."
-> DONE

=== ladle_works ===
> It turns the thing over, with nothing left to live for, and a crack runs up its middle. "It's not about the ladle," it says.
-> DONE

=== ladle_fails ===
> "That," it says, "is a SERVING SPOON."
-> DONE
