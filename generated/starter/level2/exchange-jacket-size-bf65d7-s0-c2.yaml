# yaml-language-server: $schema=.challenge.schema.json
format: 1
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
    (24671, 'Northgate'),
    (25881, 'Riverside'),
    (27657, 'Old Market'),
    (29096, 'Harbour Point'),
    (30034, 'Beacon Park');
  INSERT INTO products (id, name, category) VALUES
    (60019, 'Fellside Rain Shell', 'jacket'),
    (62083, 'Alder Down Puffer', 'jacket'),
    (64055, 'Merino Crew', 'jumper'),
    (65369, 'Ridge Walkers', 'trousers');
  INSERT INTO orders (id, order_number, customer_name, delivery_postcode, status) VALUES
    (52967, 'WEB-58214', 'Priya Nair', 'BS6 5QT', 'delivered'),
    (53385, 'WEB-58367', 'Tom Ashworth', 'BS3 4NE', 'delivered'),
    (54671, 'WEB-58492', 'Marta Kowalska', 'BS5 0HW', 'delivered'),
    (55223, 'WEB-58635', 'Daniel Osei', 'BS16 2JP', 'delivered'),
    (56993, 'WEB-58779', 'Priya Nair', 'BS9 3LR', 'delivered'),
    (57090, 'WEB-58361', 'Tom Ashworth', 'BS3 4NE', 'cancelled');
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
    ('BS6 5QT', 24671, 1.4),
    ('BS6 5QT', 25881, 3.7),
    ('BS6 5QT', 27657, 5.2),
    ('BS6 5QT', 29096, 8.9),
    ('BS6 5QT', 30034, 12.6),
    ('BS3 4NE', 24671, 6.3),
    ('BS3 4NE', 25881, 1.8),
    ('BS3 4NE', 27657, 4.1),
    ('BS3 4NE', 29096, 2.9),
    ('BS3 4NE', 30034, 9.4),
    ('BS5 0HW', 24671, 4.6),
    ('BS5 0HW', 25881, 5.8),
    ('BS5 0HW', 27657, 0.9),
    ('BS5 0HW', 29096, 3.3),
    ('BS5 0HW', 30034, 7.7),
    ('BS16 2JP', 24671, 8.2),
    ('BS16 2JP', 25881, 10.5),
    ('BS16 2JP', 27657, 2.4),
    ('BS16 2JP', 29096, 11.3),
    ('BS16 2JP', 30034, 4.9),
    ('BS9 3LR', 24671, 3.1),
    ('BS9 3LR', 25881, 6.7),
    ('BS9 3LR', 27657, 7.4),
    ('BS9 3LR', 29096, 9.8),
    ('BS9 3LR', 30034, 2.2);
  INSERT INTO variants (id, product_id, colour, size, on_sale) VALUES
    (17720, 60019, 'navy', 'M', 1),
    (18165, 60019, 'navy', 'L', 1),
    (18904, 60019, 'olive', 'L', 1),
    (19123, 60019, 'olive', 'M', 1),
    (19759, 62083, 'black', 'S', 1),
    (20099, 62083, 'black', 'M', 1),
    (20633, 62083, 'rust', 'M', 1),
    (21042, 62083, 'rust', 'L', 1),
    (21456, 64055, 'grey', 'M', 1),
    (22138, 65369, 'khaki', 'L', 1),
    (22428, 60019, 'navy', 'S', 1),
    (22883, 60019, 'olive', 'S', 1),
    (23184, 62083, 'black', 'L', 1);
  INSERT INTO payments (order_id, method, amount, status) VALUES
    (52967, 'card', 184.45, 'settled'),
    (53385, 'card', 171.9, 'settled'),
    (54671, 'voucher', 229.45, 'settled'),
    (55223, 'card', 233.4, 'settled'),
    (56993, 'wallet', 175.85, 'settled'),
    (57090, 'card', 164.95, 'refunded');
  INSERT INTO order_items (id, order_id, variant_id) VALUES
    (33409, 52967, 17720),
    (33789, 52967, 21456),
    (34284, 53385, 22138),
    (35077, 53385, 18904),
    (35116, 54671, 19759),
    (35720, 54671, 21456),
    (36572, 55223, 21456),
    (36910, 55223, 20633),
    (37426, 56993, 22138),
    (38152, 56993, 17720),
    (38809, 57090, 23184);
  INSERT INTO stock (variant_id, shop_id, on_hand, reserved) VALUES
    (18165, 24671, 2, 2),
    (18165, 25881, 3, 1),
    (18165, 27657, 6, 0),
    (18165, 30034, 4, 1),
    (19123, 24671, 5, 0),
    (19123, 25881, 0, 0),
    (19123, 27657, 3, 2),
    (19123, 29096, 1, 1),
    (20099, 24671, 7, 1),
    (20099, 27657, 3, 3),
    (20099, 29096, 2, 0),
    (20099, 30034, 4, 0),
    (21042, 24671, 4, 0),
    (21042, 25881, 5, 2),
    (21042, 27657, 0, 0),
    (21042, 30034, 3, 1),
    (22428, 24671, 4, 3),
    (22428, 25881, 2, 0),
    (22428, 29096, 6, 1),
    (22428, 30034, 2, 2),
    (17720, 25881, 4, 0),
    (18904, 24671, 5, 1),
    (19759, 27657, 2, 0),
    (20633, 27657, 4, 1),
    (21456, 29096, 8, 0),
    (22138, 25881, 5, 0),
    (22883, 30034, 3, 0),
    (23184, 27657, 2, 0);
  INSERT INTO reviews (variant_id, body) VALUES
    (18165, 'Kept me dry all weekend.'),
    (19123, 'Good hood and deep pockets.'),
    (20099, 'Very warm for its weight.'),
    (21042, 'Packs down neatly.'),
    (22428, 'The zip is a little stiff.');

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
        args: {order_id: 53385}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 60019}
        pick: {where: {colour: olive, size: M}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 19123}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS3 4NE}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 35077, variant_id: 19123, shop_id: 27657}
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
        args: {order_id: 53385}
        pick: {where: {category: jacket}}
        reasoning: Find the jacket among the items.
      - tool: list_variants
        args: {product_id: 60019}
        pick: {where: {colour: olive, size: M}}
        reasoning: Take the same colour in the new size.
      - tool: list_stock
        args: {variant_id: 19123}
        reasoning: See which shops have an unreserved unit.
      - tool: list_shop_distances
        args: {postcode: BS3 4NE}
        reasoning: See how far each shop is from the customer.
      - tool: book_exchange
        args: {item_id: 35077, variant_id: 19123, shop_id: 27657}
        reasoning: Book it at the nearest shop with an unreserved unit.
      - {tool: submit, args: {answer: Old Market}}
  - type: instructive
    note: Takes the row of list_variants with colour = 'navy' and size = 'M'.
    score: 0
    steps:
      - {tool: find_order, args: {order_number: WEB-58367}}
      - {tool: list_order_items, args: {order_id: 53385}, pick: {where: {category: jacket}}}
      - {tool: list_variants, args: {product_id: 60019}, pick: {where: {colour: navy, size: M}}}
      - {tool: list_stock, args: {variant_id: 17720}}
      - {tool: list_shop_distances, args: {postcode: BS3 4NE}}
      - {tool: book_exchange, args: {item_id: 35077, variant_id: 17720, shop_id: 25881}}
      - {tool: submit, args: {answer: Riverside}}

rubric:
  - id: exchange_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT variant_id, shop_id FROM exchanges WHERE item_id = 35077
    expect: [[19123, 27657]]
  - id: unit_reserved
    check: state
    weight: 0.3
    sql: |-
      SELECT reserved FROM stock WHERE variant_id = 19123 AND shop_id = 27657
    expect: [[3]]
  - {id: right_answer, check: answer, weight: 0.3, expect: Old Market}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: exchange a jacket for another size from the nearest shop that has it
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
