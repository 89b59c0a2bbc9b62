"""Short reviews of no real film or place. They are model-written and model-labelled."""

from engine.data.dataset import Dataset
from engine.data.strings import labelled_strings

_LIKED = """\
a great story with a great ending
good plot and good acting
I loved every minute
the music was wonderful
funny, warm and clever
a beautiful film with a clever plot
the best film of the year
great fun for the whole family
I enjoyed the story
wonderful acting and beautiful scenery
the jokes are funny and the cast is great
a clever script that I loved
good fun from start to finish
the ending was beautiful
a warm and moving story
excellent music and an excellent cast
I enjoyed it and would watch it again
the best acting I have seen
a moving film with a good heart
the dialogue is clever and funny
excellent from the first scene
I loved the characters
a wonderful surprise
the scenery is great
really good, and never dull
not bad at all
slow at first, but the ending is excellent
a fun script and warm characters
we enjoyed the beautiful songs
the cast is good and the pace is great
moving, funny and wonderful
easily the best of the series
loved it
great cast, great songs
so funny that we stayed to see it twice
beautiful, moving and true
an excellent thriller
good, clever fun
what a wonderful evening
my children loved this warm little comedy
best sequel so far, and great fun
I really enjoyed this one
simply excellent
good story, beautiful photography
clever twists and a moving finale
a great director at their best
wonderful, funny performances
we loved the warm humour
beautiful costumes and good music
thoroughly enjoyed this clever mystery
an excellent, moving drama
very good indeed
great songs make it fun
wonderful from beginning to end
funny enough that everyone enjoyed it
the best kind of comedy, warm and clever
excellent script, beautiful sets
loved the great soundtrack
good jokes, wonderful timing
a moving tale that I loved"""
_DISLIKED = """\
a boring story with a bad ending
bad plot and bad acting
I hated every minute
the music was awful
slow, dull and silly
an ugly film with a weak plot
the worst film of the year
a waste of an evening
the story is a mess
terrible acting and ugly scenery
the jokes are weak and the cast is terrible
a silly script that I hated
boring from start to finish
the ending was awful
a slow and boring story
terrible music and a dull cast
a waste of time and money
the worst acting I have seen
a dull film with no heart
the dialogue is weak and silly
awful from the first scene
I hated the characters
a boring mess
the scenery is bad
really bad, and never funny
not good at all
fine at first, but the ending is terrible
a weak script and dull characters
what a waste of the songs
the cast is bad and the pace is slow
long, boring and awful
easily the worst of the series
so boring that I fell asleep
awful, just awful
bad jokes and a weak finale
this sequel is a terrible mess
dull, slow and far too long
hated the silly twist
worst thriller in years
what a dull waste of talent
terrible editing, ugly sets
very bad indeed
a weak, boring drama
my children hated this awful comedy
silly plot, terrible dialogue
too slow and too dull
an ugly mess
simply the worst
bad sound and boring songs
weak performances, awful script
we hated it and left early
a silly waste of money
boring characters in a bad story
terrible from beginning to end
slow scenes and weak humour
the worst kind of comedy, dull and silly
awful costumes, bad photography
hated the slow middle
a terrible, boring mystery
one long mess, and a waste"""
_LIKED_IN_CHINESE = """\
这部电影很精彩
故事精彩，演员出色
我很喜欢这个结局
音乐优美，画面漂亮
情节有趣，值得一看
非常感人的故事
演员的表演很出色
全家都喜欢这部电影
对白有趣又温暖
画面漂亮，值得推荐
结局很感人
从头到尾都很精彩
我喜欢里面的音乐
温暖又优美的作品
强烈推荐给大家
节奏明快，非常有趣
太精彩了，强烈推荐
喜欢，值得再看一遍
有趣的喜剧，孩子很喜欢
出色的导演，精彩的剧本
温暖感人，值得推荐
风景优美，服装漂亮
配乐出色，歌声优美
看得很开心，真有趣
打斗精彩，特效漂亮
感人至深，我很喜欢
温暖的小故事，推荐
值得买票，十分精彩
主角出色，配角有趣
摄影漂亮，结尾感人
朋友们都喜欢，推荐
优美动人，十分出色"""
_DISLIKED_IN_CHINESE = """\
这部电影很无聊
故事无聊，演员糟糕
我很讨厌这个结局
音乐难听，画面粗糙
情节混乱，浪费时间
非常失望的故事
演员的表演很糟糕
全家都讨厌这部电影
对白混乱又拖沓
画面粗糙，浪费钱
结局让人失望
从头到尾都很无聊
里面的音乐太难听
拖沓又糟糕的作品
看完以后很失望
节奏拖沓，非常无聊
无聊得让人睡着了
剧本糟糕，剪辑混乱
纯属浪费时间
续集太让人失望
特效粗糙，配乐难听
又长又拖沓，真无聊
讨厌这种混乱的叙事
糟糕透顶，浪费票钱
制作粗糙，令人失望
歌曲难听，笑话无聊
主角讨厌，台词糟糕
开头拖沓，结尾混乱
失望，白白浪费一晚上
道具粗糙，十分糟糕
难听的配音真讨厌
无聊又失望"""


def reviews(chinese: bool = False) -> Dataset:
    liked, disliked = (_LIKED_IN_CHINESE, _DISLIKED_IN_CHINESE) if chinese else (_LIKED, _DISLIKED)
    pairs = zip(liked.splitlines(), disliked.splitlines(), strict=True)
    rows = [row for pair in pairs for row in zip(pair, ("positive", "negative"), strict=True)]
    return labelled_strings(rows, "sentiment")
