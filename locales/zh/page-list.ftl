### Model-translated from the English file of this name.

page-number = { NUMBER($number) }
page-list-pasted = 粘贴的题目
page-list-files = { $count } 个文件
page-list-solving = 正在求解…
page-list-so-far = 已完成 { NUMBER($count) } 道
page-list-ready = 列表已全部求解，可从菜单打开。
page-list-count = 共 { NUMBER($count) } 道题，点选即可打开。
page-list-unique = 唯一解
page-list-multiple = 多解
page-list-none = 无解
page-list-unknown = 未确定
page-list-invalid = 无法识别
page-list-total = { $verdict }：{ NUMBER($count) }
page-list-line = 文本第 { $line } 行
page-list-previous = 上一页
page-list-next = 下一页
page-list-place = 跳到第几题
page-list-download = 下载结果
page-mend-text = 这一条的原文
page-mend-go = 打开
