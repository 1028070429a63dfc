# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: refund-scratched-item-20ba58
complexity: easy
provenance: {scenario: help a customer, model: model-written, prompt_version: d9ab5d73}
name: refund-scratched-item
title: Give a customer a partial refund for a scratched item
domain: retail
tags: [refund, customer service]

seed_sql: |-
  CREATE TABLE orders (id INTEGER PRIMARY KEY, order_number TEXT NOT NULL UNIQUE, customer_name TEXT NOT NULL, placed_on TEXT NOT NULL, on_hold INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE order_items (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders (id), product TEXT NOT NULL, status TEXT NOT NULL, price REAL NOT NULL, discount REAL NOT NULL);
  CREATE TABLE refunds (item_id INTEGER NOT NULL REFERENCES order_items (id), amount REAL NOT NULL);
  CREATE TABLE surcharges (item_id INTEGER NOT NULL REFERENCES order_items (id), amount REAL NOT NULL);
  CREATE TABLE shipments (order_id INTEGER NOT NULL REFERENCES orders (id), carrier TEXT NOT NULL, shipped_on TEXT NOT NULL);
  CREATE TABLE order_notes (order_id INTEGER NOT NULL REFERENCES orders (id), note TEXT NOT NULL);
  CREATE TABLE invoices (order_id INTEGER NOT NULL REFERENCES orders (id), invoice_number TEXT NOT NULL, issued_on TEXT NOT NULL);
  CREATE TABLE assembly_visits (order_id INTEGER NOT NULL REFERENCES orders (id), day TEXT NOT NULL, fitter TEXT NOT NULL);
  CREATE TABLE stores (id INTEGER PRIMARY KEY, city TEXT NOT NULL, address TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE gift_cards (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, balance REAL NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, country TEXT NOT NULL);
  INSERT INTO orders VALUES (101, 'HW-48213', 'Maya Lindqvist', '2025-03-03', 0), (102, 'HW-48377', 'Daniel Okafor', '2025-03-05', 0), (103, 'HW-48452', 'Priya Raman', '2025-03-08', 0), (104, 'HW-48590', 'Tomas Ferreira', '2025-03-11', 0), (105, 'HW-48664', 'Grace Whitlock', '2025-03-14', 0), (106, 'HW-48231', 'Maya Lindqvist', '2025-03-04', 0);
  INSERT INTO order_items VALUES (201, 101, 'Oak side table', 'cancelled', 139.90, 0), (202, 101, 'Oak side table', 'delivered', 148.60, 14.20), (203, 101, 'Linen cushion', 'delivered', 27.45, 0), (204, 102, 'Brass floor lamp', 'delivered', 96.75, 8.35), (205, 102, 'Brass floor lamp', 'cancelled', 104.25, 5.15), (206, 102, 'Brass desk lamp', 'delivered', 54.35, 0), (207, 103, 'Pine bookcase', 'delivered', 118.70, 0), (208, 103, 'Walnut bookcase', 'cancelled', 281.10, 22.85), (209, 103, 'Walnut bookcase', 'delivered', 263.40, 31.65), (210, 104, 'Round wall mirror', 'delivered', 82.95, 6.40), (211, 104, 'Round wall mirror', 'cancelled', 89.55, 0), (212, 104, 'Oval wall mirror', 'delivered', 73.85, 0), (213, 105, 'Rattan armchair', 'cancelled', 334.65, 0), (214, 105, 'Rattan armchair', 'delivered', 319.80, 42.55), (215, 105, 'Rattan footstool', 'delivered', 67.30, 0), (216, 106, 'Oak side table', 'delivered', 152.30, 0);
  INSERT INTO shipments VALUES (101, 'Northline', '2025-03-06'), (102, 'ParcelWay', '2025-03-07'), (103, 'Northline', '2025-03-12'), (104, 'ParcelWay', '2025-03-13'), (105, 'Northline', '2025-03-18'), (106, 'ParcelWay', '2025-03-10');
  INSERT INTO order_notes VALUES (101, 'Side entrance is easiest for deliveries.'), (102, 'Customer prefers mornings.'), (103, 'Third floor, no lift.'), (104, 'Doorbell is out of order.'), (105, 'Parking is behind the building.');
  INSERT INTO invoices VALUES (101, 'INV-7714', '2025-03-06'), (102, 'INV-7729', '2025-03-07'), (103, 'INV-7763', '2025-03-12'), (104, 'INV-7781', '2025-03-13'), (105, 'INV-7808', '2025-03-18'), (106, 'INV-7745', '2025-03-10');
  INSERT INTO assembly_visits VALUES (101, '2025-03-10', 'Jonas'), (103, '2025-03-17', 'Amira'), (105, '2025-03-21', 'Jonas');
  INSERT INTO stores VALUES (301, 'Portland', '418 Alder Street', '09:00-18:00'), (302, 'Seattle', '77 Harbor Avenue', '10:00-19:00');
  INSERT INTO gift_cards VALUES (401, 'GC-KTRM', 37.80, '2026-01-31'), (402, 'GC-PLVD', 64.15, '2026-04-30');
  INSERT INTO suppliers VALUES (501, 'Birk Woodworks', 'Denmark'), (502, 'Luz Atelier', 'Portugal');

tools:
  - name: find_order
    description: Find an order by its order number.
    params:
      - {name: order_number, type: string}
    sql: |-
      SELECT id AS order_id, customer_name, placed_on FROM orders WHERE order_number = :order_number
  - name: list_order_items
    description: List an order's items, with their status, price and discount in dollars.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT id AS item_id, product, status, price, discount FROM order_items WHERE order_id = :order_id ORDER BY id
  - name: refund_item
    description: Refund an amount to the customer for an order item.
    params:
      - {name: item_id, type: integer}
      - {name: amount, type: number, description: In dollars.}
    sql: |-
      INSERT INTO refunds (item_id, amount) VALUES (:item_id, :amount)

distractors:
  - name: find_invoice
    description: Find an invoice by its order number.
    params:
      - {name: order_number, type: string}
    sql: |-
      SELECT v.invoice_number, v.issued_on FROM invoices v JOIN orders o ON o.id = v.order_id WHERE o.order_number = :order_number ORDER BY v.invoice_number
  - name: list_order_shipments
    description: List an order's shipments, with their carrier and date of dispatch.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT carrier, shipped_on FROM shipments WHERE order_id = :order_id ORDER BY shipped_on
  - name: list_order_notes
    description: List the delivery notes that staff have left on an order.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT note FROM order_notes WHERE order_id = :order_id ORDER BY note
  - name: list_assembly_visits
    description: List an order's assembly visits, with their day and fitter.
    params:
      - {name: order_id, type: integer}
    sql: |-
      SELECT day, fitter FROM assembly_visits WHERE order_id = :order_id ORDER BY day
  - name: surcharge_item
    description: Charge the customer an extra amount for an order item.
    params:
      - {name: item_id, type: integer}
      - {name: amount, type: number, description: In dollars.}
    sql: |-
      INSERT INTO surcharges (item_id, amount) VALUES (:item_id, :amount)
  - name: cancel_order_items
    description: Mark all of the items on an order as cancelled.
    params:
      - {name: order_id, type: integer}
    sql: |-
      UPDATE order_items SET status = 'cancelled' WHERE order_id = :order_id
  - name: hold_order
    description: Put an order on hold for a fraud review.
    params:
      - {name: order_id, type: integer}
    sql: |-
      UPDATE orders SET on_hold = 1 WHERE id = :order_id
  - name: list_stores
    description: List the stores, with their address and opening hours.
    sql: |-
      SELECT city, address, hours FROM stores ORDER BY city
  - name: get_gift_card
    description: Show the balance of a gift card and when it expires.
    params:
      - {name: code, type: string}
    sql: |-
      SELECT balance, expires_on FROM gift_cards WHERE code = :code
  - name: list_suppliers
    description: List the suppliers, with the country they ship from.
    sql: |-
      SELECT name, country FROM suppliers ORDER BY name

cases_sql: |-
  SELECT o.order_number, i.product, i.id AS item_id, ROUND((i.price - i.discount) * 15 / 100.0, 2) AS refund FROM order_items i JOIN orders o ON o.id = i.order_id WHERE i.status = 'delivered' AND i.discount > 0 ORDER BY o.order_number

request: >-
  The customer on order {order_number} says the {product} we delivered is scratched, but they're
  happy to keep it. Please refund them 15% of what they paid for that delivered item (its price
  minus its discount), rounded to the nearest cent. Then tell me how much you refunded, just the
  amount, and I'll call them back.

steps:
  - tool: find_order
    args:
      - {name: order_number, source: slot, value: order_number}
    reasoning: Look up the order by its number.
  - tool: list_order_items
    args:
      - {name: order_id, source: cell, value: step1.order_id}
    pick:
      where:
        - {name: product, source: slot, value: product}
        - {name: status, source: literal, value: delivered}
    reasoning: Take the delivered item, not the cancelled one of the same name.
  - tool: refund_item
    args:
      - {name: item_id, source: cell, value: step2.item_id}
      - name: amount
        source: query
        value: "SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2"
    reasoning: Refund 15% of the price after the discount.

goals:
  - id: refunded
    sql: |-
      SELECT item_id, amount FROM refunds
    expect_sql: |-
      SELECT :item_id, :refund

answer:
  source: query
  value: "SELECT ROUND((price - discount) * 15 / 100.0, 2) FROM step2"
  expect_sql: |-
    SELECT :refund

vary:
  people: [orders.customer_name, assembly_visits.fitter]
  firms: [suppliers.name]
  codes: [orders.order_number, invoices.invoice_number]
  amounts: [order_items.price, order_items.discount, gift_cards.balance]
  dates: weeks
  shuffle:
    - orders
    - order_items
    - shipments
    - order_notes
    - invoices
    - assembly_visits
    - stores
    - gift_cards
    - suppliers
