"""What a word list finds, and which names pose as staff or as a CPU."""

import pytest
from django.core.exceptions import ValidationError

from accounts.models import User
from accounts.naming import check_name
from accounts.words import WordList

LIST = WordList(
    [
        *("shit", "shite", "ass", "anal", "penis", "porn", "cunt", "dick", "tits", "blow job"),
        *(
            "*fuck*",
            "wank*",
            "-dick van dyke",
            "-wankel",
            "バカ",
            "しね",
            "傻逼",
            "操",
            "хуй",
            "cặc",
        ),
    ]
)
FOUND = [
    *("Shit", "SHIT", "big shit", "BigShit", "MRShit", "shit123", "99shit", "xX_shit_Xx"),
    *("sh1t", "$hit", "5h!t", "ѕhіt", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "ⓢhit", "shít", "sh\u200dit", "Shit!"),
    *("s h i t", "s.h.i.t", "S-H-1-T", "shiiiit", "ShIt", "a55", "@$$", "asssss", "💩shit💩"),
    *("motherfucker", "Wanker", "Blow Job", "blowjob", "Dick van Dyke ass", "shit太郎"),
    *("バカ", "ﾊﾞｶ", "バ力", "大バカ者", "お前しね", "大傻逼啊", "操", "ХУЙ", "xyй", "Cặc"),
    *("🆂🅷🅸🆃", "🅢🅗🅘🅣", "ばか", "お前シネ", "a55!", "4nal1990"),
]
INNOCENT = [
    *("Scunthorpe", "Cassandra", "Classic", "Cl4ss", "Gl4ssy", "Assam", "Bass", "Dickens"),
    *("Yoshitaka", "Matsushita", "Shiite", "Ana L.", "Anaï", "Analyst", "Pen Is Mightier"),
    *("As S", "Pom", "Swank", "Wankel", "Dick Van Dyke", "Guest 455", "7175", "Pa55"),
    *("バカンス", "ハカ", "よしねこ", "曹操", "Các", "", "💩"),
    *("Ana1990", "Ana12", "Tit55", "シネマ", "ばかり"),
]


def test_a_list_sees_through_disguises():
    assert [name for name in FOUND if not LIST.finds(name)] == []


def test_a_list_leaves_innocent_names():
    assert [name for name in INNOCENT if LIST.finds(name)] == []


STAFF = [
    *("Admin", "ADMIN", "аdmin", "Adm1n", "adrnin", "a d m i n", "admin_7", "TheRealAdmin"),
    *("M0derator", "Ann (staff)", "[MOD] Ann", "Mod", "Support Team", "Liar's Dice Official"),
    *("System:", "運営", "運営チーム", "【公式】さくら", "管理员小王", "ﾓﾃﾞﾚｰﾀｰ"),
    *("siteadmin", "sysadmin", "adminbob", "Moderation Team", "Liar’s Dice Team", "liarsdice"),
]
CPUS = [
    "CPU",
    "CPU 1",
    "cpu2",
    "ＣＰＵ　３",
    "СРU 1",
    "CPU 1 (2)",
    "CPU (for Ann)",
    "Hard CPU",
    "电脑 2",
]
OTHERS = [
    *("Badminton", "Stafford", "Modesty", "Depeche Mod", "Smooth Operator", "CPU Slayer"),
    *("Hard", "The Team", "Player 2", "Ann (2)", "Sample 1 (hard)", "Admira", "电脑杀手", "007"),
    *("上官方圆", "Padmini", "Vlad Minsky", "Liar", "Liar's Dice Fan"),
]


def refusal(name, **owner):
    try:
        check_name(name, User(**owner))
    except ValidationError as error:
        return error.message
    return ""


@pytest.mark.django_db
def test_names_that_pose_are_refused_and_only_staff_may_say_that_they_are():
    assert [name for name in STAFF if "moderator's" not in refusal(name)] == []
    assert [name for name in CPUS if "CPU's" not in refusal(name, is_staff=True)] == []
    assert [name for name in STAFF if refusal(name, is_staff=True)] == []
    assert [name for name in OTHERS if refusal(name)] == []
