import hashlib

from fqg_gen.adapters.words import embed, words


def test_names_and_prose_give_the_same_words():
    assert (
        words("list_orders") == words("listOrders") == words("List 2 orders.") == {"list", "order"}
    )


def test_a_word_is_the_low_bits_of_its_hash_so_saved_policies_stay_valid():
    bits = f"{hashlib.sha256(b'refund').digest()[-1]:08b}"[::-1]
    assert embed("Refunds", 4) == tuple(0.5 if bit == "1" else -0.5 for bit in bits[:4])
    assert embed("42", 4) == (0, 0, 0, 0)
