# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: exchange-jacket-size-bf65d7-s0-c1
family: exchange-jacket-size-bf65d7
title: Exchange a jacket at the nearest shop with the right size
kind: workflow
domain: retail
complexity: medium
tags: [exchange, stock]

prompt: >-
  The jacket on order WEB-58214 doesn't fit, and the customer would like the same model and colour
  in size L instead. Please book the exchange at the shop nearest to the order's delivery postcode
  that has at least one on hand that isn't already reserved. Then tell me which shop it is, just the
  name, and I'll let them know.

seed_sql: |
  CREATE TABLE shops (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, category TEXT NOT NULL);
  CREATE TABLE variants (id INTEGER PRIMARY KEY, product_id INTEGER NOT NULL REFERENCES products (id), colour TEXT NOT NULL, size TEXT NOT NULL, on_sale INTEGER NOT NULL DEFAULT 1);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, order_number TEXT NOT NULL UNIQUE, customer_name TEXT NOT NULL, delivery_postcode TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE order_items (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id), variant_id INTEGER NOT NULL REFERENCES variants (id));
  CREATE TABLE exchanges (id INTEGER PRIMARY KEY, item_id INTEGER NOT NULL REFERENCES order_items (id), variant_id INTEGER NOT NULL REFERENCES variants (id), shop_id INTEGER NOT NULL REFERENCES shops (id));
  CREATE TABLE stock (variant_id INTEGER NOT NULL REFERENCES variants (id), shop_id INTEGER NOT NULL REFERENCES shops (id), on_hand INTEGER NOT NULL, reserved INTEGER NOT NULL, CHECK (reserved <= on_hand));
  CREATE TABLE shop_distances (postcode TEXT NOT NULL, shop_id INTEGER NOT NULL REFERENCES shops (id), distance_km REAL NOT NULL);
  CREATE TABLE payments (order_id INTEGER NOT NULL REFERENCES orders (id), method TEXT NOT NULL, amount REAL NOT NULL, status TEXT NOT NULL);
  CREATE TABLE parcels (order_number TEXT NOT NULL, carrier TEXT NOT NULL, delivered_on TEXT NOT NULL);
  CREATE TABLE reviews (variant_id INTEGER NOT NULL REFERENCES variants (id), body TEXT NOT NULL);
  CREATE TABLE lockers (postcode TEXT NOT NULL, location TEXT NOT NULL);
  CREATE TABLE promotions (title TEXT NOT NULL, ends_on TEXT NOT NULL);
  CREATE TABLE gift_cards (code TEXT NOT NULL UNIQUE, balance REAL NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, country TEXT NOT NULL);
  INSERT INTO shops (id, name) VALUES
    (55287, 'Riverside'),
    (56644, 'Beacon Park'),
    (57414, 'Northgate'),
    (58257, 'Old Market'),
    (60034, 'Harbour Point');
  INSERT INTO products (id, name, category) VALUES
    (11811, 'Merino Crew', 'jumper'),
    (12960, 'Fellside Rain Shell', 'jacket'),
    (15686, 'Ridge Walkers', 'trousers'),
    (16573, 'Alder Down Puffer', 'jacket');
  INSERT INTO orders (id, order_number, customer_name, delivery_postcode, status) VALUES
    (20500, 'WEB-58361', 'Jonas Sorensen', 'BS3 4NE', 'cancelled'),
    (21468, 'WEB-58635', 'Freya Garrido', 'BS16 2JP', 'delivered'),
    (22395, 'WEB-58367', 'Jonas Sorensen', 'BS3 4NE', 'delivered'),
    (23340, 'WEB-58492', 'Magnus Strand', 'BS5 0HW', 'delivered'),
    (24265, 'WEB-58779', 'Oskar Duarte', 'BS9 3LR', 'delivered'),
    (26109, 'WEB-58214', 'Oskar Duarte', 'BS6 5QT', 'delivered');
  INSERT INTO parcels (order_number, carrier, delivered_on) VALUES
    ('WEB-58367', 'Parcelway', '2025-11-10'),
    ('WEB-58635', 'Parcelway', '2025-11-13'),
    ('WEB-58492', 'Swiftpost', '2025-11-11'),
    ('WEB-58779', 'Swiftpost', '2025-11-14'),
    ('WEB-58214', 'Swiftpost', '2025-11-07');
  INSERT INTO lockers (postcode, location) VALUES
    ('BS16 2JP', 'College car park'),
    ('BS5 0HW', 'Station forecourt'),
    ('BS3 4NE', 'Mill Road garage'),
    ('BS9 3LR', 'Canford post office'),
    ('BS6 5QT', 'Elm Lane library');
  INSERT INTO promotions (title, ends_on) VALUES
    ('Tent clearance', '2025-12-21'),
    ('Free socks with boots', '2025-12-05');
  INSERT INTO gift_cards (code, balance) VALUES
    ('GC-KTRW', 37.27),
    ('GC-PXNB', 19.68);
  INSERT INTO suppliers (name, country) VALUES
    ('Schreiber Textiles', 'Portugal'),
    ('Thackeray Knitwear', 'Scotland');
  INSERT INTO shop_distances (postcode, shop_id, distance_km) VALUES
    ('BS6 5QT', 60034, 9.3),
    ('BS5 0HW', 55287, 6.1),
    ('BS16 2JP', 58257, 2.5),
    ('BS6 5QT', 56644, 13.2),
    ('BS3 4NE', 57414, 6.6),
    ('BS6 5QT', 58257, 5.5),
    ('BS5 0HW', 58257, 0.9),
    ('BS3 4NE', 55287, 1.9),
    ('BS9 3LR', 57414, 3.3),
    ('BS5 0HW', 57414, 4.8),
    ('BS5 0HW', 56644, 8.1),
    ('BS6 5QT', 55287, 3.9),
    ('BS3 4NE', 60034, 3.0),
    ('BS3 4NE', 56644, 9.9),
    ('BS9 3LR', 58257, 7.8),
    ('BS3 4NE', 58257, 4.3),
    ('BS9 3LR', 55287, 7.0),
    ('BS16 2JP', 56644, 5.1),
    ('BS9 3LR', 56644, 2.3),
    ('BS9 3LR', 60034, 10.3),
    ('BS16 2JP', 57414, 8.6),
    ('BS5 0HW', 60034, 3.5),
    ('BS16 2JP', 55287, 11.0),
    ('BS16 2JP', 60034, 11.9),
    ('BS6 5QT', 57414, 1.5);
  INSERT INTO variants (id, product_id, colour, size, on_sale) VALUES
    (35422, 16573, 'rust', 'M', 1),
    (36161, 12960, 'olive', 'L', 1),
    (36581, 12960, 'navy', 'S', 1),
    (37094, 16573, 'black', 'M', 1),
    (37393, 16573, 'black', 'S', 1),
    (38019, 15686, 'khaki', 'L', 1),
    (38187, 12960, 'navy', 'L', 1),
    (38849, 11811, 'grey', 'M', 1),
    (39243, 16573, 'black', 'L', 1),
    (39871, 16573, 'rust', 'L', 1),
    (39983, 12960, 'navy', 'M', 1),
    (40594, 12960, 'olive', 'M', 1),
    (41138, 12960, 'olive', 'S', 1);
  INSERT INTO payments (order_id, method, amount, status) VALUES
    (21468, 'card', 245.0, 'settled'),
    (20500, 'card', 173.15, 'refunded'),
    (26109, 'card', 193.62, 'settled'),
    (24265, 'wallet', 184.59, 'settled'),
    (22395, 'card', 180.45, 'settled'),
    (23340, 'voucher', 240.86, 'settled');
  INSERT INTO order_items (id, order_id, variant_id) VALUES
    (28295, 24265, 39983),
    (29055, 21468, 38849),
    (29364, 20500, 39243),
    (29967, 21468, 35422),
    (30580, 22395, 38019),
    (31115, 26109, 39983),
    (31840, 26109, 38849),
    (32604, 23340, 37393),
    (33015, 22395, 36161),
    (33258, 24265, 38019),
    (34045, 23340, 38849);
  INSERT INTO stock (variant_id, shop_id, on_hand, reserved) VALUES
    (38187, 56644, 4, 1),
    (38187, 55287, 3, 1),
    (37094, 60034, 2, 0),
    (38019, 55287, 5, 0),
    (39871, 56644, 3, 1),
    (36161, 57414, 5, 1),
    (37094, 57414, 7, 1),
    (40594, 60034, 1, 1),
    (41138, 56644, 3, 0),
    (40594, 58257, 3, 2),
    (39871, 57414, 4, 0),
    (38187, 58257, 6, 0),
    (36581, 60034, 6, 1),
    (35422, 58257, 4, 1),
    (39871, 55287, 5, 2),
    (40594, 55287, 0, 0),
    (39243, 58257, 2, 0),
    (37094, 58257, 3, 3),
    (37393, 58257, 2, 0),
    (37094, 56644, 4, 0),
    (36581, 57414, 4, 3),
    (40594, 57414, 5, 0),
    (39983, 55287, 4, 0),
    (38849, 60034, 8, 0),
    (38187, 57414, 2, 2),
    (36581, 56644, 2, 2),
    (39871, 58257, 0, 0),
    (36581, 55287, 2, 0);
  INSERT INTO reviews (variant_id, body) VALUES
    (36581, 'The zip is a little stiff.'),
    (37094, 'Very warm for its weight.'),
    (40594, 'Good hood and deep pockets.'),
    (38187, 'Kept me dry all weekend.'),
    (39871, 'Packs down neatly.');

tools:
  - name: find_order
    description: Find an order and its delivery postcode by order number.
    role: required
    params: {order_number: {type: string}}
    sql: |-
      SELECT id AS order_id, customer_name, delivery_postcode, status FROM orders WHERE order_number = :order_number
  - name: list_shop_distances
    description: List the shops with their distance from a postcode.
    role: required
    params: {postcode: {type: string}}
    sql: |-
      SELECT d.shop_id, s.name AS shop_name, d.distance_km FROM shop_distances d JOIN shops s ON s.id = d.shop_id WHERE d.postcode = :postcode ORDER BY s.name
  - name: list_variants
    description: List the colours and sizes in which a product is made.
    role: required
    params: {product_id: {type: integer}}
    sql: |-
      SELECT id AS variant_id, colour, size FROM variants WHERE product_id = :product_id ORDER BY id
  - name: refund_order
    description: Refund in full every payment that was taken for an order.
    role: noise
    cost: 2
    params: {order_id: {type: integer}}
    sql: |-
      UPDATE payments SET status = 'refunded' WHERE order_id = :order_id
  - name: track_parcel
    description: Show the carrier and delivery date for an order number.
    role: noise
    params: {order_number: {type: string}}
    sql: |-
      SELECT carrier, delivered_on FROM parcels WHERE order_number = :order_number ORDER BY delivered_on
  - name: list_stock
    description: List a variant's units on hand by shop, and how many of them are reserved.
    role: required
    params: {variant_id: {type: integer}}
    sql: |-
      SELECT shop_id, on_hand, reserved FROM stock WHERE variant_id = :variant_id ORDER BY shop_id
  - name: get_gift_card
    description: Show the balance left on a gift card, given its code.
    role: noise
    params: {code: {type: string}}
    sql: |-
      SELECT balance FROM gift_cards WHERE code = :code
  - name: list_order_items
    description: List the items on an order, with their colour and size.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT i.id AS item_id, v.product_id, p.name AS product_name, p.category, v.colour, v.size FROM order_items i JOIN variants v ON v.id = i.variant_id JOIN products p ON p.id = v.product_id WHERE i.order_id = :order_id ORDER BY i.id
  - name: book_exchange
    description: Book an item's exchange for a new variant, reserving one unit at a shop.
    role: required
    cost: 2
    params: {item_id: {type: integer}, variant_id: {type: integer}, shop_id: {type: integer}}
    sql:
      - |-
        INSERT INTO exchanges (item_id, variant_id, shop_id) VALUES (:item_id, :variant_id, :shop_id)
      - |-
        UPDATE stock SET reserved = reserved + 1 WHERE variant_id = :variant_id AND shop_id = :shop_id

noise_ratio: 0.3
limits: {max_steps: 12, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_order
        args: {order_number: WEB-58214}
        reasoning: Get the order and its delivery postcode.
      - tool: list_order_items
        args: {order_id: 26109}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 12960}
        pick: {where: {colour: navy, size: L}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 38187}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS6 5QT}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 31115, variant_id: 38187, shop_id: 55287}
        computed:
          shop_id: |-
            SELECT step5.shop_id FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
        reasoning: Book it at the nearest shop with an unreserved unit.
      - tool: submit
        args: {answer: Riverside}
        computed:
          answer: |-
            SELECT step5.shop_name FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
  - type: recovery
    note: Tries track_parcel before find_order.
    score: 0.99
    steps:
      - {tool: track_parcel, args: {order_number: WEB-58214}}
      - tool: find_order
        args: {order_number: WEB-58214}
        reasoning: Get the order and its delivery postcode.
      - tool: list_order_items
        args: {order_id: 26109}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 12960}
        pick: {where: {colour: navy, size: L}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 38187}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS6 5QT}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 31115, variant_id: 38187, shop_id: 55287}
        reasoning: Book it at the nearest shop with an unreserved unit.
      - {tool: submit, args: {answer: Riverside}}
  - type: instructive
    note: Takes the row of list_variants with colour = 'olive' and size = 'L'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: WEB-58214}}
      - {tool: list_order_items, args: {order_id: 26109}, pick: {where: {category: jacket}}}
      - {tool: list_variants, args: {product_id: 12960}, pick: {where: {colour: olive, size: L}}}
      - {tool: list_stock, args: {variant_id: 36161}}
      - {tool: list_shop_distances, args: {postcode: BS6 5QT}}
      - {tool: book_exchange, args: {item_id: 31115, variant_id: 36161, shop_id: 57414}}
      - {tool: submit, args: {answer: Northgate}}

rubric:
  - id: exchange_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT variant_id, shop_id FROM exchanges WHERE item_id = 31115
    expect: [[38187, 55287]]
  - id: unit_reserved
    check: state
    weight: 0.3
    sql: |-
      SELECT reserved FROM stock WHERE variant_id = 38187 AND shop_id = 55287
    expect: [[2]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: Riverside
    after_writes: true
    rests_on: [3, 1, 13.2, 5.5, Riverside]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: exchange a jacket for another size from the nearest shop that has it
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
