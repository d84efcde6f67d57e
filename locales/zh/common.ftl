### Model-translated from the English file of this name, which explains the functions.

join-list = 、
join-and = {" 和 "}
join-or = {" 或 "}
join-sentences = {""}

sentences = { SENTENCES($sentences) }
