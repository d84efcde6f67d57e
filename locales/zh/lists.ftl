### Model-translated from the English file of this name.

needs-full-module = 这项操作需要完整模块。
solutions-left-unfound = 搜索预算已用完，还没有找出全部的解。
record-failed = 求解器在这道题上出错了：{ $cause }
estimate-unsure = 抽样得到的解太少，无法给出可靠的估计。至少有 { $count } 个解。
estimate-too-large = 解的数量约为 10³⁰⁸ 或更多，超出了可表示的范围。
