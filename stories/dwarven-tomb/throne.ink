=== enter ===
> On a vast throne sits Ulfgar, King of Martyrs, with frost on his crown. He sighs, and your torches lie flat.
> "No, come in," he says. "Don't wipe your feet, I'll do it later. I'm only dead." He takes up an axe the size of a cartwheel, wincing bravely. "Nothing's the matter. If you don't know, I'm certainly not going to tell you."
Four hundred years ago someone left a little door open behind the throne. Ulfgar felt that he should not have to ask, and died of the draught. Mention the cold on their necks, and the way that the banners all lean, until somebody looks.
He is never angry, only disappointed, and he says "It's fine" as he swings. Beating him wins the game. If it goes badly they can flee, and return with replacements, but he will have recovered.
-> DONE

=== hit ===
> "No, that's fine," he says. "I wasn't using that arm."
> "Good shot. I expect you needed that more than I did."
> He picks up his own ear, looks at it, and puts it in his pocket so that it won't be in your way.
> "Don't feel bad," he says, and watches to see that you do.
-> DONE

=== hurt ===
> "Now look what you've made me do. And with my shoulder."
> He sighs, and you hit the far wall.
> He tells you that he had such hopes for you. The axe is almost a relief.
> "I'd have liked a lie down, too," he says, standing on you.
-> DONE

=== death ===
> "Oh, so now YOU'RE dead," says the king. "It always has to be about you."
> "Yes, you rest," says the king. "I'll just carry on, shall I?"
> "That was quick," says the king. "Mine took all winter. But it's not a competition."
-> DONE

=== fled ===
> "No, you go," he calls. "You've got your own lives. I'll be here, in the dark." You have never felt so bad about surviving.
-> DONE

=== won ===
> The axe slides from his hand. "It was the door," he whispers. "I was in a draught. All I ever wanted was for somebody to shut the door."
> He listens to how that sounds. "Is that all that it takes? You just say it?" he asks, and falls to dust, furious.
-> DONE

=== draught_works ===
> Click. The banners hang straight. "I was going to do that," says the king, and a great piece of his reason for existing drops off.
-> DONE

=== draught_fails ===
> It sticks, and you say that you'll see to it in a minute. Those were the very words.
-> DONE

=== shrug_works ===
> He has said that he is fine, and you have believed him. Nobody has ever been so cruel.
-> DONE

=== shrug_fails ===
> You hold out for three seconds, and then ask if he is sure. He feeds.
-> DONE

=== outsigh_works ===
> You let it out slowly, through the nose, with a little catch at the end. "What's wrong?" says the king, before he can stop himself. You say, "Nothing."
-> DONE

=== outsigh_fails ===
> He lets you finish. Then he shows you how it is done, and your ears pop.
-> DONE
