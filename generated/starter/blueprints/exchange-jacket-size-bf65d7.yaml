# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: exchange-jacket-size-bf65d7
complexity: medium

provenance:
  scenario: exchange a jacket for another size from the nearest shop that has it
  model: model-written
  prompt_version: d9ab5d73

name: exchange-jacket-size
title: Exchange a jacket at the nearest shop with the right size
domain: retail
tags: [exchange, stock]

seed_sql: |-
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
  INSERT INTO shops VALUES (101, 'Northgate'), (102, 'Riverside'), (103, 'Old Market'), (104, 'Harbour Point'), (105, 'Beacon Park');
  INSERT INTO products VALUES (201, 'Fellside Rain Shell', 'jacket'), (202, 'Alder Down Puffer', 'jacket'), (203, 'Merino Crew', 'jumper'), (204, 'Ridge Walkers', 'trousers');
  INSERT INTO variants (id, product_id, colour, size) VALUES (301, 201, 'navy', 'M'), (302, 201, 'navy', 'L'), (303, 201, 'olive', 'L'), (304, 201, 'olive', 'M'), (305, 202, 'black', 'S'), (306, 202, 'black', 'M'), (307, 202, 'rust', 'M'), (308, 202, 'rust', 'L'), (309, 203, 'grey', 'M'), (310, 204, 'khaki', 'L'), (311, 201, 'navy', 'S'), (312, 201, 'olive', 'S'), (313, 202, 'black', 'L');
  INSERT INTO orders VALUES (401, 'WEB-58214', 'Priya Nair', 'BS6 5QT', 'delivered'), (402, 'WEB-58367', 'Tom Ashworth', 'BS3 4NE', 'delivered'), (403, 'WEB-58492', 'Marta Kowalska', 'BS5 0HW', 'delivered'), (404, 'WEB-58635', 'Daniel Osei', 'BS16 2JP', 'delivered'), (405, 'WEB-58779', 'Priya Nair', 'BS9 3LR', 'delivered'), (406, 'WEB-58361', 'Tom Ashworth', 'BS3 4NE', 'cancelled');
  INSERT INTO order_items VALUES (501, 401, 301), (502, 401, 309), (503, 402, 310), (504, 402, 303), (505, 403, 305), (506, 403, 309), (507, 404, 309), (508, 404, 307), (509, 405, 310), (510, 405, 301), (511, 406, 313);
  INSERT INTO stock VALUES (302, 101, 2, 2), (302, 102, 3, 1), (302, 103, 6, 0), (302, 105, 4, 1), (304, 101, 5, 0), (304, 102, 0, 0), (304, 103, 3, 2), (304, 104, 1, 1), (306, 101, 7, 1), (306, 103, 3, 3), (306, 104, 2, 0), (306, 105, 4, 0), (308, 101, 4, 0), (308, 102, 5, 2), (308, 103, 0, 0), (308, 105, 3, 1), (311, 101, 4, 3), (311, 102, 2, 0), (311, 104, 6, 1), (311, 105, 2, 2), (301, 102, 4, 0), (303, 101, 5, 1), (305, 103, 2, 0), (307, 103, 4, 1), (309, 104, 8, 0), (310, 102, 5, 0), (312, 105, 3, 0), (313, 103, 2, 0);
  INSERT INTO shop_distances VALUES ('BS6 5QT', 101, 1.4), ('BS6 5QT', 102, 3.7), ('BS6 5QT', 103, 5.2), ('BS6 5QT', 104, 8.9), ('BS6 5QT', 105, 12.6), ('BS3 4NE', 101, 6.3), ('BS3 4NE', 102, 1.8), ('BS3 4NE', 103, 4.1), ('BS3 4NE', 104, 2.9), ('BS3 4NE', 105, 9.4), ('BS5 0HW', 101, 4.6), ('BS5 0HW', 102, 5.8), ('BS5 0HW', 103, 0.9), ('BS5 0HW', 104, 3.3), ('BS5 0HW', 105, 7.7), ('BS16 2JP', 101, 8.2), ('BS16 2JP', 102, 10.5), ('BS16 2JP', 103, 2.4), ('BS16 2JP', 104, 11.3), ('BS16 2JP', 105, 4.9), ('BS9 3LR', 101, 3.1), ('BS9 3LR', 102, 6.7), ('BS9 3LR', 103, 7.4), ('BS9 3LR', 104, 9.8), ('BS9 3LR', 105, 2.2);
  INSERT INTO payments VALUES (401, 'card', 184.45, 'settled'), (402, 'card', 171.9, 'settled'), (403, 'voucher', 229.45, 'settled'), (404, 'card', 233.4, 'settled'), (405, 'wallet', 175.85, 'settled'), (406, 'card', 164.95, 'refunded');
  INSERT INTO parcels VALUES ('WEB-58214', 'Swiftpost', '2025-10-03'), ('WEB-58367', 'Parcelway', '2025-10-06'), ('WEB-58492', 'Swiftpost', '2025-10-07'), ('WEB-58635', 'Parcelway', '2025-10-09'), ('WEB-58779', 'Swiftpost', '2025-10-10');
  INSERT INTO reviews VALUES (302, 'Kept me dry all weekend.'), (304, 'Good hood and deep pockets.'), (306, 'Very warm for its weight.'), (308, 'Packs down neatly.'), (311, 'The zip is a little stiff.');
  INSERT INTO lockers VALUES ('BS6 5QT', 'Elm Lane library'), ('BS3 4NE', 'Mill Road garage'), ('BS5 0HW', 'Station forecourt'), ('BS16 2JP', 'College car park'), ('BS9 3LR', 'Canford post office');
  INSERT INTO promotions VALUES ('Free socks with boots', '2025-10-31'), ('Tent clearance', '2025-11-16');
  INSERT INTO gift_cards VALUES ('GC-KTRW', 35.5), ('GC-PXNB', 18.75);
  INSERT INTO suppliers VALUES ('Serra Textiles', 'Portugal'), ('Tweedvale Knitwear', 'Scotland');

tools:
  - name: find_order
    description: Find an order and its delivery postcode by order number.
    params:
      - {name: order_number, type: string}
    sql: |-
      SELECT id AS order_id, customer_name, delivery_postcode, status FROM orders WHERE order_number = :order_number
  - name: list_order_items
    description: List the items on an order, with their colour and size.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT i.id AS item_id, v.product_id, p.name AS product_name, p.category, v.colour, v.size FROM order_items i JOIN variants v ON v.id = i.variant_id JOIN products p ON p.id = v.product_id WHERE i.order_id = :order_id ORDER BY i.id
  - name: list_variants
    description: List the colours and sizes in which a product is made.
    params:
      - {name: product_id, type: integer}
    sql: |-
      SELECT id AS variant_id, colour, size FROM variants WHERE product_id = :product_id ORDER BY id
  - name: list_stock
    description: List a variant's units on hand by shop, and how many of them are reserved.
    params:
      - {name: variant_id, type: integer}
    sql: |-
      SELECT shop_id, on_hand, reserved FROM stock WHERE variant_id = :variant_id ORDER BY shop_id
  - name: list_shop_distances
    description: List the shops with their distance from a postcode.
    params:
      - {name: postcode, type: string}
    sql: |-
      SELECT d.shop_id, s.name AS shop_name, d.distance_km FROM shop_distances d JOIN shops s ON s.id = d.shop_id WHERE d.postcode = :postcode ORDER BY s.name
  - name: book_exchange
    description: Book an item's exchange for a new variant, reserving one unit at a shop.
    params:
      - {name: item_id, type: integer}
      - {name: variant_id, type: integer}
      - {name: shop_id, type: integer}
    sql:
      - |-
        INSERT INTO exchanges (item_id, variant_id, shop_id) VALUES (:item_id, :variant_id, :shop_id)
      - |-
        UPDATE stock SET reserved = reserved + 1 WHERE variant_id = :variant_id AND shop_id = :shop_id

distractors:
  - name: track_parcel
    description: Show the carrier and delivery date for an order number.
    params:
      - {name: order_number, type: string}
    sql: |-
      SELECT carrier, delivered_on FROM parcels WHERE order_number = :order_number ORDER BY delivered_on
  - name: list_order_payments
    description: List the payments on an order, with their method and amount.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT method, amount, status FROM payments WHERE order_id = :order_id ORDER BY amount
  - name: list_reviews
    description: List the reviews that customers have written about a variant.
    params:
      - {name: variant_id, type: integer}
    sql: |-
      SELECT body FROM reviews WHERE variant_id = :variant_id ORDER BY body
  - name: list_parcel_lockers
    description: List the parcel lockers that serve a given postcode.
    params:
      - {name: postcode, type: string}
    sql: |-
      SELECT location FROM lockers WHERE postcode = :postcode ORDER BY location
  - name: refund_order
    description: Refund in full every payment that was taken for an order.
    params:
      - {name: order_id, type: integer}
    sql: |-
      UPDATE payments SET status = 'refunded' WHERE order_id = :order_id
  - name: clear_reservations
    description: Clear all customers' reservations of a variant in every shop.
    params:
      - {name: variant_id, type: integer}
    sql: |-
      UPDATE stock SET reserved = 0 WHERE variant_id = :variant_id
  - name: withdraw_product
    description: Withdraw every colour and size of a product from sale.
    params:
      - {name: product_id, type: integer}
    sql: |-
      UPDATE variants SET on_sale = 0 WHERE product_id = :product_id
  - name: list_promotions
    description: List the chain's promotions, with the day each one ends.
    sql: |-
      SELECT title, ends_on FROM promotions ORDER BY ends_on
  - name: get_gift_card
    description: Show the balance left on a gift card, given its code.
    params:
      - {name: code, type: string}
    sql: |-
      SELECT balance FROM gift_cards WHERE code = :code
  - name: list_suppliers
    description: List the chain's suppliers, with the country of each.
    sql: |-
      SELECT name, country FROM suppliers ORDER BY name

cases_sql: |-
  SELECT o.order_number, w.new_size, i.id AS item_id, n.id AS new_variant_id, sh.id AS shop_id, sh.name AS shop_name FROM (SELECT 'WEB-58214' AS order_number, 'L' AS new_size UNION ALL SELECT 'WEB-58367', 'M' UNION ALL SELECT 'WEB-58492', 'M' UNION ALL SELECT 'WEB-58635', 'L' UNION ALL SELECT 'WEB-58779', 'S') w JOIN orders o ON o.order_number = w.order_number JOIN order_items i ON i.order_id = o.id JOIN variants v ON v.id = i.variant_id JOIN products p ON p.id = v.product_id AND p.category = 'jacket' JOIN variants n ON n.product_id = v.product_id AND n.colour = v.colour AND n.size = w.new_size JOIN shop_distances d ON d.postcode = o.delivery_postcode JOIN shops sh ON sh.id = d.shop_id WHERE d.distance_km = (SELECT MIN(d2.distance_km) FROM shop_distances d2 JOIN stock k ON k.shop_id = d2.shop_id WHERE d2.postcode = o.delivery_postcode AND k.variant_id = n.id AND k.on_hand > k.reserved) ORDER BY o.order_number

request: >-
  The jacket on order {order_number} doesn't fit, and the customer would like the same model and
  colour in size {new_size} instead. Please book the exchange at the shop nearest to the order's
  delivery postcode that has at least one on hand that isn't already reserved. Then tell me which
  shop it is, just the name, and I'll let them know.

steps:
  - tool: find_order
    args:
      - {name: order_number, source: slot, value: order_number}
    reasoning: Get the order and its delivery postcode.
  - tool: list_order_items
    args:
      - {name: order_id, source: cell, value: step1.order_id}
    pick:
      where:
        - {name: category, source: literal, value: jacket}
    reasoning: Find the jacket among the items.
  - tool: list_variants
    args:
      - {name: product_id, source: cell, value: step2.product_id}
    pick:
      where:
        - {name: colour, source: cell, value: step2.colour}
        - {name: size, source: slot, value: new_size}
    reasoning: Take the same colour in the new size.
  - tool: list_stock
    args:
      - {name: variant_id, source: cell, value: step3.variant_id}
    reasoning: See which shops have an unreserved unit.
  - tool: list_shop_distances
    args:
      - {name: postcode, source: cell, value: step1.delivery_postcode}
    reasoning: See how far each shop is from the customer.
  - tool: book_exchange
    args:
      - {name: item_id, source: cell, value: step2.item_id}
      - {name: variant_id, source: cell, value: step3.variant_id}
      - name: shop_id
        source: query
        value: >-
          SELECT step5.shop_id FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE
          step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
    reasoning: Book it at the nearest shop with an unreserved unit.

goals:
  - id: exchange_booked
    sql: |-
      SELECT variant_id, shop_id FROM exchanges WHERE item_id = :item_id
    expect_sql: |-
      SELECT :new_variant_id, :shop_id
  - id: unit_reserved
    sql: |-
      SELECT reserved FROM stock WHERE variant_id = :new_variant_id AND shop_id = :shop_id
    expect_sql: |-
      SELECT reserved + 1 FROM stock WHERE variant_id = :new_variant_id AND shop_id = :shop_id

answer:
  source: query
  value: >-
    SELECT step5.shop_name FROM step5 JOIN step4 ON step4.shop_id = step5.shop_id WHERE
    step4.on_hand > step4.reserved ORDER BY step5.distance_km LIMIT 1
  expect_sql: |-
    SELECT :shop_name

vary:
  people: [orders.customer_name]
  firms: [suppliers.name]
  codes: [orders.order_number, parcels.order_number]
  amounts: [shop_distances.distance_km, payments.amount, gift_cards.balance]
  dates: weeks
  shuffle:
    - shops
    - products
    - variants
    - orders
    - order_items
    - stock
    - shop_distances
    - payments
    - parcels
    - reviews
    - lockers
    - promotions
    - gift_cards
    - suppliers
