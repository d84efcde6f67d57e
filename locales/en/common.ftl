### What every other file may use.
###
### Messages can call these functions:
###   AND, OR, LIST   join a list: "a, b and c", "a, b or c", "a, b, c"
###   SENTENCES       joins a list of sentences
###   CAPITAL         starts a text with a capital letter
###   CLAUSE          takes a sentence's full stop off

join-list = {", "}
join-and = {" and "}
join-or = {" or "}
join-sentences = {" "}

sentences = { SENTENCES($sentences) }
