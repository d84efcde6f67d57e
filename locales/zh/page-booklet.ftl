### Model-translated from the English file of this name.

page-booklet-title = 打印题册
page-booklet-list = 取自列表：{ NUMBER($total) } 道中的 { NUMBER($count) } 道。题册只收有唯一解的题，最多 1000 道。
page-booklet-heading = 标题
page-booklet-count = 题数
page-booklet-per-page = 每页几道
page-booklet-paper = 纸张
page-booklet-solutions = 答案
page-booklet-at-back = 附在最后
page-booklet-without = 不附答案
page-booklet-go = 下载 PDF
page-booklet-working = 已完成 { $done } 道，共 { $total } 道…
page-booklet-done = 已下载，共 { $pages } 页。
page-booklet-missing = 字体里没有 { $characters }，已用问号代替。
