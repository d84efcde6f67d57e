### Model-translated from the English file of this name.

page-create-size = 大小
page-create-difficulty = 难度
page-create-symmetry = 对称方式
page-create-rotational = 中心对称
page-create-quarter = 四向旋转对称
page-create-mirror = 左右对称
page-create-diagonal = 对角线对称
page-create-none = 不对称
page-create-go = 生成题目
page-create-working = 正在生成题目…
page-create-only-easy = 这个大小的题目只有简单难度。
page-create-kind = 题型
page-create-classic = 标准数独
page-create-killer = 杀手数独
page-create-jigsaw = 锯齿数独
page-create-date = 日期
page-create-daily = 每日一题
page-create-title = 每日一题 { $date }
