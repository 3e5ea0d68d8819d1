from shop.settings import read_setting


def test_reads_a_number():
    assert read_setting("1") == 1
