### Model-translated from the English file of this name.

needs-full-module = 这项操作需要完整模块。
solutions-left-unfound = 搜索预算已用完，还没有找出全部的解。
record-failed = 求解器在这道题上出错了：{ $cause }
