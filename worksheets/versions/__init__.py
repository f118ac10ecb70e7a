"""Drawing numbers that meet a lesson's intent, and the codes that name them.

Codes are on paper in students' hands. Whatever changes which numbers a (lesson, seed, place)
gets, constants included, needs a new code format beside this one; the golden tests guard that.
"""
