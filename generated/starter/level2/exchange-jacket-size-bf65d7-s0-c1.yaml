# yaml-language-server: $schema=.challenge.schema.json
format: 1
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
    (31859, 'Northgate'),
    (32431, 'Riverside'),
    (33483, 'Old Market'),
    (35131, 'Harbour Point'),
    (35879, 'Beacon Park');
  INSERT INTO products (id, name, category) VALUES
    (48075, 'Fellside Rain Shell', 'jacket'),
    (49990, 'Alder Down Puffer', 'jacket'),
    (50203, 'Merino Crew', 'jumper'),
    (51876, 'Ridge Walkers', 'trousers');
  INSERT INTO orders (id, order_number, customer_name, delivery_postcode, status) VALUES
    (39395, 'WEB-58214', 'Priya Nair', 'BS6 5QT', 'delivered'),
    (40483, 'WEB-58367', 'Tom Ashworth', 'BS3 4NE', 'delivered'),
    (41369, 'WEB-58492', 'Marta Kowalska', 'BS5 0HW', 'delivered'),
    (43121, 'WEB-58635', 'Daniel Osei', 'BS16 2JP', 'delivered'),
    (43731, 'WEB-58779', 'Priya Nair', 'BS9 3LR', 'delivered'),
    (44475, 'WEB-58361', 'Tom Ashworth', 'BS3 4NE', 'cancelled');
  INSERT INTO parcels (order_number, carrier, delivered_on) VALUES
    ('WEB-58214', 'Swiftpost', '2025-10-03'),
    ('WEB-58367', 'Parcelway', '2025-10-06'),
    ('WEB-58492', 'Swiftpost', '2025-10-07'),
    ('WEB-58635', 'Parcelway', '2025-10-09'),
    ('WEB-58779', 'Swiftpost', '2025-10-10');
  INSERT INTO lockers (postcode, location) VALUES
    ('BS6 5QT', 'Elm Lane library'),
    ('BS3 4NE', 'Mill Road garage'),
    ('BS5 0HW', 'Station forecourt'),
    ('BS16 2JP', 'College car park'),
    ('BS9 3LR', 'Canford post office');
  INSERT INTO promotions (title, ends_on) VALUES
    ('Free socks with boots', '2025-10-31'),
    ('Tent clearance', '2025-11-16');
  INSERT INTO gift_cards (code, balance) VALUES
    ('GC-KTRW', 35.5),
    ('GC-PXNB', 18.75);
  INSERT INTO suppliers (name, country) VALUES
    ('Serra Textiles', 'Portugal'),
    ('Tweedvale Knitwear', 'Scotland');
  INSERT INTO shop_distances (postcode, shop_id, distance_km) VALUES
    ('BS6 5QT', 31859, 1.4),
    ('BS6 5QT', 32431, 3.7),
    ('BS6 5QT', 33483, 5.2),
    ('BS6 5QT', 35131, 8.9),
    ('BS6 5QT', 35879, 12.6),
    ('BS3 4NE', 31859, 6.3),
    ('BS3 4NE', 32431, 1.8),
    ('BS3 4NE', 33483, 4.1),
    ('BS3 4NE', 35131, 2.9),
    ('BS3 4NE', 35879, 9.4),
    ('BS5 0HW', 31859, 4.6),
    ('BS5 0HW', 32431, 5.8),
    ('BS5 0HW', 33483, 0.9),
    ('BS5 0HW', 35131, 3.3),
    ('BS5 0HW', 35879, 7.7),
    ('BS16 2JP', 31859, 8.2),
    ('BS16 2JP', 32431, 10.5),
    ('BS16 2JP', 33483, 2.4),
    ('BS16 2JP', 35131, 11.3),
    ('BS16 2JP', 35879, 4.9),
    ('BS9 3LR', 31859, 3.1),
    ('BS9 3LR', 32431, 6.7),
    ('BS9 3LR', 33483, 7.4),
    ('BS9 3LR', 35131, 9.8),
    ('BS9 3LR', 35879, 2.2);
  INSERT INTO variants (id, product_id, colour, size, on_sale) VALUES
    (11934, 48075, 'navy', 'M', 1),
    (12654, 48075, 'navy', 'L', 1),
    (12986, 48075, 'olive', 'L', 1),
    (13527, 48075, 'olive', 'M', 1),
    (13894, 49990, 'black', 'S', 1),
    (14474, 49990, 'black', 'M', 1),
    (14651, 49990, 'rust', 'M', 1),
    (15436, 49990, 'rust', 'L', 1),
    (15862, 50203, 'grey', 'M', 1),
    (16047, 51876, 'khaki', 'L', 1),
    (16840, 48075, 'navy', 'S', 1),
    (16972, 48075, 'olive', 'S', 1),
    (17810, 49990, 'black', 'L', 1);
  INSERT INTO payments (order_id, method, amount, status) VALUES
    (39395, 'card', 184.45, 'settled'),
    (40483, 'card', 171.9, 'settled'),
    (41369, 'voucher', 229.45, 'settled'),
    (43121, 'card', 233.4, 'settled'),
    (43731, 'wallet', 175.85, 'settled'),
    (44475, 'card', 164.95, 'refunded');
  INSERT INTO order_items (id, order_id, variant_id) VALUES
    (56729, 39395, 11934),
    (57279, 39395, 15862),
    (57314, 40483, 16047),
    (58165, 40483, 12986),
    (58778, 41369, 13894),
    (59202, 41369, 15862),
    (59889, 43121, 15862),
    (60010, 43121, 14651),
    (60891, 43731, 16047),
    (61560, 43731, 11934),
    (62100, 44475, 17810);
  INSERT INTO stock (variant_id, shop_id, on_hand, reserved) VALUES
    (12654, 31859, 2, 2),
    (12654, 32431, 3, 1),
    (12654, 33483, 6, 0),
    (12654, 35879, 4, 1),
    (13527, 31859, 5, 0),
    (13527, 32431, 0, 0),
    (13527, 33483, 3, 2),
    (13527, 35131, 1, 1),
    (14474, 31859, 7, 1),
    (14474, 33483, 3, 3),
    (14474, 35131, 2, 0),
    (14474, 35879, 4, 0),
    (15436, 31859, 4, 0),
    (15436, 32431, 5, 2),
    (15436, 33483, 0, 0),
    (15436, 35879, 3, 1),
    (16840, 31859, 4, 3),
    (16840, 32431, 2, 0),
    (16840, 35131, 6, 1),
    (16840, 35879, 2, 2),
    (11934, 32431, 4, 0),
    (12986, 31859, 5, 1),
    (13894, 33483, 2, 0),
    (14651, 33483, 4, 1),
    (15862, 35131, 8, 0),
    (16047, 32431, 5, 0),
    (16972, 35879, 3, 0),
    (17810, 33483, 2, 0);
  INSERT INTO reviews (variant_id, body) VALUES
    (12654, 'Kept me dry all weekend.'),
    (13527, 'Good hood and deep pockets.'),
    (14474, 'Very warm for its weight.'),
    (15436, 'Packs down neatly.'),
    (16840, 'The zip is a little stiff.');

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
        args: {order_id: 39395}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 48075}
        pick: {where: {colour: navy, size: L}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 12654}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS6 5QT}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 56729, variant_id: 12654, shop_id: 32431}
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
        args: {order_id: 39395}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 48075}
        pick: {where: {colour: navy, size: L}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 12654}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS6 5QT}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 56729, variant_id: 12654, shop_id: 32431}
        reasoning: Book it at the nearest shop with an unreserved unit.
      - {tool: submit, args: {answer: Riverside}}
  - type: instructive
    note: Takes the row of list_variants with colour = 'navy' and size = 'M'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: WEB-58214}}
      - {tool: list_order_items, args: {order_id: 39395}, pick: {where: {category: jacket}}}
      - {tool: list_variants, args: {product_id: 48075}, pick: {where: {colour: navy, size: M}}}
      - {tool: list_stock, args: {variant_id: 11934}}
      - {tool: list_shop_distances, args: {postcode: BS6 5QT}}
      - {tool: book_exchange, args: {item_id: 56729, variant_id: 11934, shop_id: 32431}}
      - {tool: submit, args: {answer: Riverside}}

rubric:
  - id: exchange_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT variant_id, shop_id FROM exchanges WHERE item_id = 56729
    expect: [[12654, 32431]]
  - id: unit_reserved
    check: state
    weight: 0.3
    sql: |-
      SELECT reserved FROM stock WHERE variant_id = 12654 AND shop_id = 32431
    expect: [[2]]
  - {id: right_answer, check: answer, weight: 0.3, expect: Riverside}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: exchange a jacket for another size from the nearest shop that has it
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
