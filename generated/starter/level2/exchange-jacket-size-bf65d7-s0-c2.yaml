# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: exchange-jacket-size-bf65d7-s0-c2
family: exchange-jacket-size-bf65d7
title: Exchange a jacket at the nearest shop with the right size
kind: workflow
domain: retail
complexity: medium
tags: [exchange, stock]

prompt: >-
  The jacket on order WEB-58367 doesn't fit, and the customer would like the same model and colour
  in size M instead. Please book the exchange at the shop nearest to the order's delivery postcode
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
    (27284, 'Riverside'),
    (28329, 'Harbour Point'),
    (29845, 'Northgate'),
    (30046, 'Old Market'),
    (31200, 'Beacon Park');
  INSERT INTO products (id, name, category) VALUES
    (18523, 'Fellside Rain Shell', 'jacket'),
    (19711, 'Ridge Walkers', 'trousers'),
    (20703, 'Alder Down Puffer', 'jacket'),
    (22641, 'Merino Crew', 'jumper');
  INSERT INTO orders (id, order_number, customer_name, delivery_postcode, status) VALUES
    (42560, 'WEB-58214', 'Umar Albrecht', 'BS6 5QT', 'delivered'),
    (43175, 'WEB-58361', 'Ximena Dhillon', 'BS3 4NE', 'cancelled'),
    (44468, 'WEB-58367', 'Ximena Dhillon', 'BS3 4NE', 'delivered'),
    (45027, 'WEB-58635', 'Pablo Nyberg', 'BS16 2JP', 'delivered'),
    (46198, 'WEB-58492', 'Cedric Castellano', 'BS5 0HW', 'delivered'),
    (47436, 'WEB-58779', 'Umar Albrecht', 'BS9 3LR', 'delivered');
  INSERT INTO parcels (order_number, carrier, delivered_on) VALUES
    ('WEB-58367', 'Parcelway', '2025-11-24'),
    ('WEB-58214', 'Swiftpost', '2025-11-21'),
    ('WEB-58779', 'Swiftpost', '2025-11-28'),
    ('WEB-58492', 'Swiftpost', '2025-11-25'),
    ('WEB-58635', 'Parcelway', '2025-11-27');
  INSERT INTO lockers (postcode, location) VALUES
    ('BS9 3LR', 'Canford post office'),
    ('BS16 2JP', 'College car park'),
    ('BS3 4NE', 'Mill Road garage'),
    ('BS6 5QT', 'Elm Lane library'),
    ('BS5 0HW', 'Station forecourt');
  INSERT INTO promotions (title, ends_on) VALUES
    ('Tent clearance', '2026-01-04'),
    ('Free socks with boots', '2025-12-19');
  INSERT INTO gift_cards (code, balance) VALUES
    ('GC-KTRW', 47.67),
    ('GC-PXNB', 25.18);
  INSERT INTO suppliers (name, country) VALUES
    ('Sandoval Textiles', 'Portugal'),
    ('Takeda Knitwear', 'Scotland');
  INSERT INTO shop_distances (postcode, shop_id, distance_km) VALUES
    ('BS5 0HW', 31200, 10.3),
    ('BS3 4NE', 29845, 8.5),
    ('BS16 2JP', 27284, 14.1),
    ('BS16 2JP', 30046, 3.2),
    ('BS16 2JP', 28329, 15.2),
    ('BS16 2JP', 29845, 11.0),
    ('BS9 3LR', 31200, 3.0),
    ('BS9 3LR', 27284, 9.0),
    ('BS5 0HW', 28329, 4.4),
    ('BS9 3LR', 30046, 9.9),
    ('BS3 4NE', 27284, 2.4),
    ('BS3 4NE', 31200, 12.6),
    ('BS3 4NE', 28329, 3.9),
    ('BS3 4NE', 30046, 5.5),
    ('BS16 2JP', 31200, 6.6),
    ('BS5 0HW', 29845, 6.2),
    ('BS9 3LR', 28329, 13.2),
    ('BS6 5QT', 27284, 5.0),
    ('BS9 3LR', 29845, 4.2),
    ('BS6 5QT', 30046, 7.0),
    ('BS6 5QT', 29845, 1.9),
    ('BS5 0HW', 30046, 1.2),
    ('BS6 5QT', 28329, 12.0),
    ('BS5 0HW', 27284, 7.8),
    ('BS6 5QT', 31200, 16.9);
  INSERT INTO variants (id, product_id, colour, size, on_sale) VALUES
    (34909, 18523, 'olive', 'L', 1),
    (35278, 20703, 'black', 'L', 1),
    (35922, 20703, 'rust', 'L', 1),
    (36233, 18523, 'navy', 'L', 1),
    (36953, 20703, 'rust', 'M', 1),
    (37500, 18523, 'olive', 'S', 1),
    (37999, 20703, 'black', 'M', 1),
    (38076, 18523, 'navy', 'S', 1),
    (38630, 18523, 'navy', 'M', 1),
    (39181, 20703, 'black', 'S', 1),
    (39811, 18523, 'olive', 'M', 1),
    (39935, 19711, 'khaki', 'L', 1),
    (40623, 22641, 'grey', 'M', 1);
  INSERT INTO payments (order_id, method, amount, status) VALUES
    (47436, 'wallet', 236.12, 'settled'),
    (44468, 'card', 230.82, 'settled'),
    (46198, 'voucher', 308.1, 'settled'),
    (42560, 'card', 247.67, 'settled'),
    (43175, 'card', 221.49, 'refunded'),
    (45027, 'card', 313.4, 'settled');
  INSERT INTO order_items (id, order_id, variant_id) VALUES
    (62127, 42560, 38630),
    (62396, 47436, 38630),
    (63201, 44468, 34909),
    (63337, 44468, 39935),
    (64197, 46198, 39181),
    (64879, 45027, 40623),
    (65260, 47436, 39935),
    (65737, 43175, 35278),
    (66202, 42560, 40623),
    (67053, 45027, 36953),
    (67353, 46198, 40623);
  INSERT INTO stock (variant_id, shop_id, on_hand, reserved) VALUES
    (40623, 28329, 8, 0),
    (37999, 30046, 3, 3),
    (35922, 27284, 5, 2),
    (38076, 29845, 4, 3),
    (36233, 30046, 6, 0),
    (39181, 30046, 2, 0),
    (35922, 31200, 3, 1),
    (35922, 29845, 4, 0),
    (38076, 28329, 6, 1),
    (36233, 31200, 4, 1),
    (38076, 31200, 2, 2),
    (37999, 29845, 7, 1),
    (37500, 31200, 3, 0),
    (39935, 27284, 5, 0),
    (37999, 31200, 4, 0),
    (34909, 29845, 5, 1),
    (36953, 30046, 4, 1),
    (37999, 28329, 2, 0),
    (38076, 27284, 2, 0),
    (35922, 30046, 0, 0),
    (39811, 28329, 1, 1),
    (39811, 29845, 5, 0),
    (36233, 29845, 2, 2),
    (39811, 30046, 3, 2),
    (39811, 27284, 0, 0),
    (35278, 30046, 2, 0),
    (38630, 27284, 4, 0),
    (36233, 27284, 3, 1);
  INSERT INTO reviews (variant_id, body) VALUES
    (36233, 'Kept me dry all weekend.'),
    (39811, 'Good hood and deep pockets.'),
    (35922, 'Packs down neatly.'),
    (37999, 'Very warm for its weight.'),
    (38076, 'The zip is a little stiff.');

tools:
  - name: list_stock
    description: List a variant's units on hand by shop, and how many of them are reserved.
    role: required
    params: {variant_id: {type: integer}}
    sql: |-
      SELECT shop_id, on_hand, reserved FROM stock WHERE variant_id = :variant_id ORDER BY shop_id
  - name: track_parcel
    description: Show the carrier and delivery date for an order number.
    role: noise
    params: {order_number: {type: string}}
    sql: |-
      SELECT carrier, delivered_on FROM parcels WHERE order_number = :order_number ORDER BY delivered_on
  - name: find_order
    description: Find an order and its delivery postcode by order number.
    role: required
    params: {order_number: {type: string}}
    sql: |-
      SELECT id AS order_id, customer_name, delivery_postcode, status FROM orders WHERE order_number = :order_number
  - name: list_reviews
    description: List the reviews that customers have written about a variant.
    role: noise
    params: {variant_id: {type: integer}}
    sql: |-
      SELECT body FROM reviews WHERE variant_id = :variant_id ORDER BY body
  - name: list_shop_distances
    description: List the shops with their distance from a postcode.
    role: required
    params: {postcode: {type: string}}
    sql: |-
      SELECT d.shop_id, s.name AS shop_name, d.distance_km FROM shop_distances d JOIN shops s ON s.id = d.shop_id WHERE d.postcode = :postcode ORDER BY s.name
  - name: list_order_items
    description: List the items on an order, with their colour and size.
    role: required
    params: {order_id: {type: integer}}
    sql: |-
      SELECT i.id AS item_id, v.product_id, p.name AS product_name, p.category, v.colour, v.size FROM order_items i JOIN variants v ON v.id = i.variant_id JOIN products p ON p.id = v.product_id WHERE i.order_id = :order_id ORDER BY i.id
  - name: list_variants
    description: List the colours and sizes in which a product is made.
    role: required
    params: {product_id: {type: integer}}
    sql: |-
      SELECT id AS variant_id, colour, size FROM variants WHERE product_id = :product_id ORDER BY id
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
  - name: refund_order
    description: Refund in full every payment that was taken for an order.
    role: noise
    cost: 2
    params: {order_id: {type: integer}}
    sql: |-
      UPDATE payments SET status = 'refunded' WHERE order_id = :order_id

noise_ratio: 0.3
limits: {max_steps: 12, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_order
        args: {order_number: WEB-58367}
        reasoning: Get the order and its delivery postcode.
      - tool: list_order_items
        args: {order_id: 44468}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 18523}
        pick: {where: {colour: olive, size: M}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 39811}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS3 4NE}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 63201, variant_id: 39811, shop_id: 30046}
        computed:
          shop_id: |-
            SELECT step5.shop_id FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
        reasoning: Book it at the nearest shop with an unreserved unit.
      - tool: submit
        args: {answer: Old Market}
        computed:
          answer: |-
            SELECT step5.shop_name FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
  - type: recovery
    note: Tries track_parcel before find_order.
    score: 0.99
    steps:
      - {tool: track_parcel, args: {order_number: WEB-58367}}
      - tool: find_order
        args: {order_number: WEB-58367}
        reasoning: Get the order and its delivery postcode.
      - tool: list_order_items
        args: {order_id: 44468}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 18523}
        pick: {where: {colour: olive, size: M}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 39811}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS3 4NE}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 63201, variant_id: 39811, shop_id: 30046}
        reasoning: Book it at the nearest shop with an unreserved unit.
      - {tool: submit, args: {answer: Old Market}}
  - type: instructive
    note: Takes the row of list_variants with colour = 'olive' and size = 'L'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: WEB-58367}}
      - {tool: list_order_items, args: {order_id: 44468}, pick: {where: {category: jacket}}}
      - {tool: list_variants, args: {product_id: 18523}, pick: {where: {colour: olive, size: L}}}
      - {tool: list_stock, args: {variant_id: 34909}}
      - {tool: list_shop_distances, args: {postcode: BS3 4NE}}
      - {tool: book_exchange, args: {item_id: 63201, variant_id: 34909, shop_id: 29845}}
      - {tool: submit, args: {answer: Northgate}}

rubric:
  - id: exchange_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT variant_id, shop_id FROM exchanges WHERE item_id = 63201
    expect: [[39811, 30046]]
  - id: unit_reserved
    check: state
    weight: 0.3
    sql: |-
      SELECT reserved FROM stock WHERE variant_id = 39811 AND shop_id = 30046
    expect: [[3]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: Old Market
    after_writes: true
    rests_on: [3, 8.5, Old Market]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: exchange a jacket for another size from the nearest shop that has it
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
