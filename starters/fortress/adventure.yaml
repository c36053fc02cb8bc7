title: My maps
# Every .map file in this folder is played in place of our maps for its chapter.
extends: fortress-of-terror
blurb: Fortress of Terror, on maps of your own.
