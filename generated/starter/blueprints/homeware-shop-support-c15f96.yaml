# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: homeware-shop-support-c15f96
complexity: hard

provenance:
  scenario: >-
    Customer support of an online homeware shop: customers return items, cancel orders, and ask for
    the difference when a price has dropped.
  model: model-written
  prompt_version: "17825668"

name: homeware-shop-support
title: Customer support at an online homeware shop
domain: retail
tags: [returns, cancellations, price-adjustments]

seed_sql: |-
  CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE,
    category TEXT NOT NULL, list_price REAL NOT NULL, current_price REAL NOT NULL,
    price_type TEXT NOT NULL CHECK
    (price_type IN ('regular', 'sale', 'flash_deal', 'clearance')), price_since TEXT NOT NULL,
    bulky INTEGER NOT NULL, personalised INTEGER NOT NULL);
  INSERT INTO products VALUES ('AL-1042', 'blue enamel kettle', 'kitchen', 48.0, 39.5, 'sale',
    '2026-04-16', 0, 0), ('AL-1187', 'cast iron casserole', 'kitchen', 94.0, 72.0, 'sale',
    '2026-04-17', 0, 0), ('AL-1263', 'engraved chopping board', 'kitchen', 42.0, 36.0, 'sale',
    '2026-04-16', 0, 1), ('AL-2019', 'stoneware serving bowl', 'dining', 26.5, 22.5, 'sale',
    '2026-04-18', 0, 0), ('AL-2335', 'green glass carafe', 'dining', 32.0, 17.5, 'clearance',
    '2026-02-02', 0, 0), ('AL-3108', 'linen duvet cover', 'bedroom', 112.0, 86.0, 'sale',
    '2026-04-15', 0, 0), ('AL-3471', 'monogrammed bath towel', 'bathroom', 34.0, 29.0, 'sale',
    '2026-04-17', 0, 1), ('AL-4056', 'brass table lamp', 'lighting', 78.0, 58.5, 'flash_deal',
    '2026-04-20', 0, 0), ('AL-4290', 'striped wool throw', 'living room', 66.0, 41.0,
    'clearance', '2026-04-16', 0, 0),
    ('AL-5014', 'large jute rug', 'living room', 185.0, 154.0, 'sale', '2026-04-18', 1, 0),
    ('AL-5382', 'velvet armchair', 'furniture', 349.0, 279.0, 'sale', '2026-04-15', 1, 0),
    ('AL-5627', 'arched floor mirror', 'furniture', 150.0, 150.0, 'regular', '2025-03-01', 1,
    0);
  CREATE TABLE customers (customer_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, postcode TEXT NOT NULL,
    tier TEXT NOT NULL CHECK (tier IN ('standard', 'plus')), joined_on TEXT NOT NULL,
    newsletter INTEGER NOT NULL);
  CREATE TABLE orders (order_no TEXT PRIMARY KEY,
    customer_no TEXT NOT NULL REFERENCES customers, placed_on TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('processing', 'packed', 'shipped', 'delivered',
    'cancelled')), payment_method TEXT NOT NULL CHECK
    (payment_method IN ('card', 'paypal', 'gift_card')), voucher_percent INTEGER NOT NULL,
    delivery_fee REAL NOT NULL, promised_by TEXT NOT NULL, shipped_on TEXT, delivered_on TEXT);
  CREATE TABLE order_lines (line_no TEXT PRIMARY KEY,
    order_no TEXT NOT NULL REFERENCES orders, sku TEXT NOT NULL REFERENCES products,
    quantity INTEGER NOT NULL, unit_price REAL NOT NULL,
    sold_as TEXT NOT NULL CHECK (sold_as IN ('regular', 'sale', 'flash_deal', 'clearance')));
  CREATE TABLE returns (id INTEGER PRIMARY KEY, order_no TEXT NOT NULL REFERENCES orders,
    line_no TEXT NOT NULL REFERENCES order_lines, quantity INTEGER NOT NULL,
    reason TEXT NOT NULL, refund REAL NOT NULL, refund_to TEXT NOT NULL,
    created_on TEXT NOT NULL);
  CREATE TABLE cancellations (id INTEGER PRIMARY KEY,
    order_no TEXT NOT NULL REFERENCES orders, refund REAL NOT NULL, refund_to TEXT NOT NULL,
    created_on TEXT NOT NULL);
  CREATE TABLE price_adjustments (id INTEGER PRIMARY KEY,
    line_no TEXT NOT NULL REFERENCES order_lines, refund REAL NOT NULL,
    refund_to TEXT NOT NULL, created_on TEXT NOT NULL);
  CREATE TABLE escalations (id INTEGER PRIMARY KEY, order_no TEXT NOT NULL REFERENCES orders,
    reason TEXT NOT NULL, note TEXT NOT NULL, created_on TEXT NOT NULL);
  CREATE TABLE invoice_copies (id INTEGER PRIMARY KEY,
    order_no TEXT NOT NULL REFERENCES orders, sent_on TEXT NOT NULL);

data_sql: |-
  INSERT INTO customers VALUES ('C' || :n, fake('me', 'name'), lower(fake('me', 'email')),
    pick('area', 'BS', 'LS', 'NG', 'OX', 'YO', 'EH', 'CF') || roll('district', 1,
    19) || ' ' || roll('sector', 1, 9) || pick('unit', 'AB', 'DL', 'HN', 'JP', 'RT', 'SW',
    'UX'), pick('tier', 'standard', 'standard', 'plus'),
    date(:today, '-' || roll('joined', 300, 1800) || ' days'), chance('newsletter', 50));
  INSERT INTO orders (order_no, customer_no, placed_on, status, payment_method,
    voucher_percent, delivery_fee, promised_by, shipped_on, delivered_on)
    SELECT 'ORD' || roll('order' || i, 1000000, 9999999), 'C' || :n,
    date(:today, '-' || age || ' days'), status,
    pick('payment' || i, 'card', 'card', 'card', 'card', 'paypal', 'paypal', 'gift_card'),
    pick('voucher' || i, 0, 0, 0, 0, 10, 20), pick('delivery' || i, 0, 3.95, 3.95, 7.95),
    date(:today, '-' || age || ' days', '+' || roll('promise' || i, 4, 8) || ' days'), CASE
    WHEN status IN ('shipped', 'delivered') THEN date(:today, '-' || age || ' days',
    '+2 days') END, CASE WHEN status = 'delivered' THEN date(:today, '-' || age || ' days',
    '+' || roll('transit' || i, 3, 6) || ' days') END
    FROM (SELECT i, age, CASE WHEN i = 5 THEN 'cancelled' WHEN i > 1 THEN 'delivered'
    WHEN age = 0 THEN 'processing'
    WHEN age = 1 THEN pick('early status', 'processing', 'processing', 'packed')
    ELSE pick('later status', 'processing', 'processing', 'packed', 'packed',
    'shipped') END AS status FROM (SELECT i, CASE i WHEN 1 THEN CASE
    WHEN chance('open edge', 25) THEN :free_cancel_days + roll('open offset', -1, 1)
    ELSE roll('open age', 0, 6) END WHEN 2 THEN CASE
    WHEN chance('recent edge', 25) THEN :price_window_days + roll('recent offset', -1, 1)
    ELSE roll('recent age', 7, :price_window_days + 2) END WHEN 3 THEN CASE
    WHEN chance('return edge', 25) THEN :return_days + roll('return offset', -1,
    1) + roll('transit' || i, 3, 6) ELSE roll('return age', 24, :return_days + 12) END
    WHEN 4 THEN roll('old age', 80, 240) ELSE roll('cancelled age', 50, 79) END AS age
    FROM series WHERE i <= 3 OR (i = 4 AND chance('has old', 60))
    OR (i = 5 AND chance('has cancelled', 30))));
  INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
    SELECT 'LN' || roll('line' || p.sku, 1000000, 9999999), o.order_no, p.sku, CASE
    WHEN p.bulky THEN 1 ELSE pick('quantity' || p.sku, 1, 1, 1, 2, 2, 3) END, CASE
    WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END, CASE
    WHEN o.placed_on >= p.price_since THEN p.price_type ELSE 'regular' END
    FROM (SELECT products.*, row_number() OVER (ORDER BY roll('shuffle' || sku, 1, 1000000),
    sku) AS pos FROM products) p JOIN orders o ON o.customer_no = 'C' || :n
    AND o.order_no = 'ORD' || roll('order' || (CASE WHEN p.pos <= 2 THEN 1
    WHEN p.pos <= 5 THEN 2 WHEN p.pos <= 8 THEN 3 ELSE 4 END), 1000000, 9999999)
    WHERE p.pos IN (1, 3, 4, 6, 7, 9)
    OR (p.pos IN (2, 5, 8) AND chance('extra line' || p.pos, 40))
    OR (p.pos = 10 AND chance('second old line', 65));
  INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
    SELECT 'LN' || roll('cancelled line', 1000000, 9999999), o.order_no, p.sku, 1, CASE
    WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END, CASE
    WHEN o.placed_on >= p.price_since THEN p.price_type ELSE 'regular' END FROM orders o CROSS
    JOIN products p WHERE o.customer_no = 'C' || :n AND o.status = 'cancelled'
    ORDER BY roll('cancelled product' || p.sku, 1, 1000000), p.sku LIMIT 1;
  INSERT INTO cancellations (order_no, refund, refund_to, created_on)
    SELECT o.order_no, ROUND(SUM(l.quantity * l.unit_price) * (100 - o.voucher_percent) / 100.0
    + o.delivery_fee, 2), CASE o.payment_method WHEN 'gift_card' THEN 'store_credit'
    ELSE 'original_payment' END, date(o.placed_on,
    '+' || roll('cancelled after', 0, 1) || ' days') FROM orders o
    JOIN order_lines l ON l.order_no = o.order_no
    WHERE o.customer_no = 'C' || :n AND o.status = 'cancelled' GROUP BY o.order_no;
  INSERT INTO returns (order_no, line_no, quantity, reason, refund, refund_to, created_on)
    SELECT o.order_no, l.line_no, l.quantity, CASE WHEN p.personalised OR p.bulky
    OR l.sold_as = 'clearance' THEN 'faulty'
    ELSE pick('old reason' || l.sku, 'changed_mind', 'changed_mind', 'changed_mind',
    'faulty') END, ROUND(l.quantity * l.unit_price * (100 - o.voucher_percent) / 100.0, 2),
    CASE o.payment_method WHEN 'gift_card' THEN 'store_credit' ELSE 'original_payment' END,
    date(o.delivered_on, '+' || roll('returned after' || l.sku, 2, 20) || ' days')
    FROM orders o JOIN order_lines l ON l.order_no = o.order_no
    JOIN products p ON p.sku = l.sku
    WHERE o.customer_no = 'C' || :n AND o.order_no = 'ORD' || roll('order4', 1000000, 9999999)
    AND chance('returned' || l.sku, 50) ORDER BY l.line_no;
  INSERT INTO price_adjustments (line_no, refund, refund_to, created_on)
    SELECT l.line_no, ROUND(l.quantity *
    (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price), 2),
    CASE o.payment_method WHEN 'gift_card' THEN 'store_credit' ELSE 'original_payment' END,
    date(p.price_since, '+1 day') FROM orders o JOIN order_lines l ON l.order_no = o.order_no
    JOIN products p ON p.sku = l.sku
    WHERE o.customer_no = 'C' || :n AND o.order_no = 'ORD' || roll('order2', 1000000, 9999999)
    AND p.price_type = 'sale' AND julianday(p.price_since) + 1 - julianday(o.placed_on) <=
    :price_window_days AND l.quantity *
    (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price) >= :min_difference
    AND chance('adjusted' || l.sku, 15) ORDER BY l.line_no;

today: "2026-04-21"

brief: >-
  You work in customer support at Alder & Loom, an online homeware shop. You handle messages from
  private customers of the UK web shop who want to return items, cancel an order, or get the
  difference after a price has dropped. Amounts are in pounds sterling, and days are calendar days.

parameters:
  return_days: [28, 30, 35]
  price_window_days: [14, 18, 21]
  free_cancel_days: [1, 2, 3]
  review_amount: [300, 350, 400]
  collection_fee: [15, 20, 25]
  min_difference: [4, 5, 6]

topics:
  postcode: the postcode on the customer's account
  return_reason: why the customer wants to send each item back, and what happened with it
  item_condition: whether each item has been used
  cancellation_reason: why the customer no longer wants the order
  price_source: where the customer saw the lower price
  refund_preference: how the customer would like to get the money back

tools:
  - name: find_customer
    description: Find a customer's account by email address. The tier is standard or plus.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT customer_no, name, email, postcode, tier, joined_on, newsletter FROM customers
        WHERE email = lower(trim(:email))
  - name: list_orders
    description: List a customer's orders, newest first, with the names of the products in each.
    params:
      - {name: customer_no, type: string}
    sql: |-
      SELECT o.order_no, o.placed_on, o.status,
        (SELECT json_group_array(name)
        FROM (SELECT p.name FROM order_lines l JOIN products p ON p.sku = l.sku
        WHERE l.order_no = o.order_no ORDER BY p.name)) AS products FROM orders o
        WHERE o.customer_no = :customer_no ORDER BY o.placed_on DESC, o.order_no
    page_size: 3
    nested: [products]
  - name: get_order
    description: >-
      Show an order, its payment and its lines. unit_price is the price of one unit before the
      voucher, and sold_as is the type of price at which it was bought. voucher_percent was taken
      off every line, but not off the delivery fee. goods_paid is what was paid for all lines after
      the voucher, and total_paid includes the delivery fee.
    params:
      - {name: order_no, type: string}
    sql: |-
      SELECT o.order_no, o.customer_no, o.placed_on, o.status, o.payment_method,
        o.voucher_percent, o.delivery_fee,
        (SELECT ROUND(SUM(l.quantity * l.unit_price) * (100 - o.voucher_percent) / 100.0, 2)
        FROM order_lines l WHERE l.order_no = o.order_no) AS goods_paid,
        (SELECT ROUND(SUM(l.quantity * l.unit_price) * (100 - o.voucher_percent) / 100.0 +
        o.delivery_fee, 2) FROM order_lines l WHERE l.order_no = o.order_no) AS total_paid,
        (SELECT json_group_array(json_object('line_no', line_no, 'sku', sku, 'product', name,
        'quantity', quantity, 'unit_price', unit_price, 'sold_as', sold_as))
        FROM (SELECT l.line_no, l.sku, p.name, l.quantity, l.unit_price, l.sold_as
        FROM order_lines l JOIN products p ON p.sku = l.sku WHERE l.order_no = o.order_no
        ORDER BY l.line_no)) AS lines FROM orders o WHERE o.order_no = :order_no
    nested: [lines]
  - name: get_tracking
    description: >-
      Show the date by which delivery of an order was promised, and the dates on which it was
      shipped and delivered, if it has been.
    params:
      - {name: order_no, type: string}
    sql: |-
      SELECT order_no, status, promised_by, shipped_on, delivered_on FROM orders
        WHERE order_no = :order_no
  - name: get_product
    description: >-
      Show a product: its list price, its current price in the web shop, the type of that price and
      the date since which it applies, and whether the product is bulky or personalised (1 for yes,
      0 for no).
    params:
      - {name: sku, type: string}
    sql: |-
      SELECT sku, name, category, list_price, current_price, price_type, price_since, bulky,
        personalised FROM products WHERE sku = :sku
  - name: list_refunds
    description: >-
      List all of a customer's returns, cancellations and price adjustments, newest first. A return
      has one entry for each order line. The refund is for the whole entry, not for one unit.
    params:
      - {name: customer_no, type: string}
    sql: |-
      SELECT kind, created_on, order_no, line_no, quantity, reason, refund, refund_to
        FROM (SELECT 'return' AS kind, r.id AS id, r.created_on AS created_on,
        r.order_no AS order_no, r.line_no AS line_no, r.quantity AS quantity, r.reason AS reason,
        r.refund AS refund, r.refund_to AS refund_to FROM returns r
        JOIN orders o ON o.order_no = r.order_no WHERE o.customer_no = :customer_no UNION ALL
        SELECT 'cancellation', c.id, c.created_on, c.order_no, NULL, NULL, NULL, c.refund,
        c.refund_to FROM cancellations c JOIN orders o ON o.order_no = c.order_no
        WHERE o.customer_no = :customer_no UNION ALL
        SELECT 'price_adjustment', a.id, a.created_on, l.order_no, a.line_no, NULL, NULL, a.refund,
        a.refund_to FROM price_adjustments a JOIN order_lines l ON l.line_no = a.line_no
        JOIN orders o ON o.order_no = l.order_no WHERE o.customer_no = :customer_no)
        ORDER BY created_on DESC, kind, order_no, line_no, id
    page_size: 5
  - name: create_return
    description: >-
      Book the return of one or more lines of a delivered order. The refunds given are paid when the
      goods arrive back.
    params:
      - {name: order_no, type: string}
      - name: items
        type: array
        description: One entry for each order line that is sent back.
        fields:
          - {name: line_no, type: string}
          - {name: quantity, type: integer, description: The number of units sent back.}
          - {name: reason, type: string, enum: [changed_mind, faulty]}
          - name: refund
            type: number
            description: The refund for all of these units together, after any deductions.
      - {name: refund_to, type: string, enum: [original_payment, store_credit]}
    sql:
      - |-
        INSERT INTO returns (order_no, line_no, quantity, reason, refund, refund_to, created_on)
          SELECT :order_no, json_extract(j.value, '$.line_no'), json_extract(j.value, '$.quantity'),
          json_extract(j.value, '$.reason'), ROUND(json_extract(j.value, '$.refund'), 2), :refund_to,
          '2026-04-21' FROM json_each(:items) j ORDER BY json_extract(j.value, '$.line_no')
      - |-
        SELECT :order_no AS order_no, COUNT(*) AS lines_booked,
          ROUND(SUM(json_extract(j.value, '$.refund')), 2) AS total_refund, :refund_to AS refund_to,
          'return instructions emailed' AS status FROM json_each(:items) j
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM orders WHERE order_no = :order_no AND status = 'delivered')
        message: There is no delivered order with this number.
      - when_sql: |-
          json_array_length(:items) = 0 OR json_array_length(:items) <>
            (SELECT COUNT(DISTINCT json_extract(j.value, '$.line_no')) FROM json_each(:items) j)
        message: Give at least one line, and each line only once.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:items) j
            WHERE NOT EXISTS (SELECT 1 FROM order_lines l
            WHERE l.line_no = json_extract(j.value, '$.line_no') AND l.order_no = :order_no))
        message: One of the lines does not belong to this order.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:items) j
            WHERE json_extract(j.value, '$.quantity') < 1 OR json_extract(j.value, '$.refund') < 0)
        message: Give at least one unit for each line, and no negative refund.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:items) j
            JOIN order_lines l ON l.line_no = json_extract(j.value, '$.line_no')
            WHERE json_extract(j.value, '$.quantity') > l.quantity -
            (SELECT COALESCE(SUM(r.quantity), 0) FROM returns r WHERE r.line_no = l.line_no))
        message: A quantity is more than the customer has left of that line.
  - name: cancel_order
    description: >-
      Cancel a whole order that has not been delivered, and refund the amount given. A parcel that
      is already with the carrier is recalled.
    params:
      - {name: order_no, type: string}
      - name: refund
        type: number
        description: The whole amount to pay back, after any deductions.
      - {name: refund_to, type: string, enum: [original_payment, store_credit]}
    sql:
      - |-
        INSERT INTO cancellations (order_no, refund, refund_to, created_on)
          VALUES (:order_no, ROUND(:refund, 2), :refund_to, '2026-04-21')
      - |-
        UPDATE orders SET status = 'cancelled' WHERE order_no = :order_no
      - |-
        SELECT order_no, status, ROUND(:refund, 2) AS refund, :refund_to AS refund_to FROM orders
          WHERE order_no = :order_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM orders WHERE order_no = :order_no)
        message: There is no order with this number.
      - when_sql: |-
          EXISTS (SELECT 1 FROM orders WHERE order_no = :order_no
            AND status IN ('delivered', 'cancelled'))
        message: This order has already been delivered or cancelled.
      - when_sql: |-
          :refund < 0
        message: The refund cannot be negative.
  - name: issue_price_adjustment
    description: Pay back a price difference on one order line. The customer keeps the goods.
    params:
      - {name: line_no, type: string}
      - name: refund
        type: number
        description: The amount for the whole line, not for one unit.
      - {name: refund_to, type: string, enum: [original_payment, store_credit]}
    sql:
      - |-
        INSERT INTO price_adjustments (line_no, refund, refund_to, created_on)
          VALUES (:line_no, ROUND(:refund, 2), :refund_to, '2026-04-21')
      - |-
        SELECT :line_no AS line_no, ROUND(:refund, 2) AS refund, :refund_to AS refund_to,
          'issued' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM order_lines l JOIN orders o ON o.order_no = l.order_no
            WHERE l.line_no = :line_no AND o.status <> 'cancelled')
        message: There is no such line, or its order has been cancelled.
      - when_sql: |-
          :refund <= 0
        message: The refund must be more than zero.
  - name: escalate_order
    description: >-
      Pass a request about an order on to the senior support team, who will contact the customer.
    params:
      - {name: order_no, type: string}
      - name: reason
        type: string
        enum:
          - safety_incident
          - high_value
          - overdue_in_transit
          - unauthorised_order
          - large_adjustment
      - {name: note, type: string, description: A short account of the request., free: true}
    sql:
      - |-
        INSERT INTO escalations (order_no, reason, note, created_on)
          VALUES (:order_no, :reason, :note, '2026-04-21')
      - |-
        SELECT :order_no AS order_no, :reason AS reason, 'with the senior support team' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM orders WHERE order_no = :order_no)
        message: There is no order with this number.
  - name: resend_invoice
    description: Email a copy of an order's invoice to the address on the account.
    params:
      - {name: order_no, type: string}
    sql:
      - |-
        INSERT INTO invoice_copies (order_no, sent_on) VALUES (:order_no, '2026-04-21')
      - |-
        SELECT o.order_no, c.email AS sent_to FROM orders o
          JOIN customers c ON c.customer_no = o.customer_no WHERE o.order_no = :order_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM orders WHERE order_no = :order_no)
        message: There is no order with this number.
  - name: set_newsletter
    description: Subscribe a customer to the newsletter, or unsubscribe them.
    params:
      - {name: customer_no, type: string}
      - {name: subscribed, type: boolean}
    sql:
      - |-
        UPDATE customers SET newsletter = :subscribed WHERE customer_no = :customer_no
      - |-
        SELECT customer_no, newsletter FROM customers WHERE customer_no = :customer_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM customers WHERE customer_no = :customer_no)
        message: There is no customer with this number.

notices:
  - title: Returns at the Bath showroom
    text: >-
      For showroom staff only, and only for goods bought at the till. Items may be brought back
      within 60 days with a receipt and are exchanged on the spot. This does not apply to web shop
      orders.
  - title: Extended returns for Christmas 2025
    text: >-
      This arrangement ended on 31 January 2026. Orders placed from 1 November to 24 December 2025
      could be returned until that date, clearance items included, and bulky items were collected
      free of charge.
  - title: Cancelling a trade order
    text: >-
      For the trade team only, which serves hotels and interior designers. A trade order may be
      cancelled up to 10 days before its delivery slot, for a charge of 15 percent. Private
      customers' orders are not covered.
  - title: Price matching in the Irish web shop
    text: >-
      For the Dublin support team only. On orders paid in euros, a lower price at any Irish retailer
      is matched for 45 days after purchase, with no minimum amount. The UK web shop does not take
      part.
  - title: Black Friday price promise 2025
    text: >-
      This promotion closed on 5 December 2025. Customers who had ordered in November received the
      difference to any Black Friday price, flash deals included, plus 5 pounds in store credit. It
      applies to no later request.
  - title: Returning wedding list gifts
    text: >-
      For the wedding list team only. Couples may exchange gifts bought through their list for store
      credit up to 6 months after the wedding, without a postcode check. Ordinary web shop orders
      are not covered.
  - title: Cancelling a fitted kitchen
    text: >-
      For the Alder & Loom Kitchens division only. The deposit is refunded in full until the survey
      visit, and half of it afterwards. This does not apply to kitchenware or furniture from the web
      shop.

procedures:
  - name: return_items
    title: Returning several items from an order
    summary: >-
      A customer wants to send back items from one order. Book all items that no rule leaves out
      (the accepted items) in one create_return call, in the quantities asked for. An item's reason
      is faulty if the customer, when asked, describes a defect or damage on arrival, and otherwise
      changed_mind. Each line's refund is the units returned times unit_price, less the order's
      voucher_percent, then less any deductions, rounded to the penny at the end. Delivery fees are
      not refunded. Unless a rule says otherwise, ask how the customer wants the refund and follow
      that. Escalate with escalate_order.
    facts_sql: |-
      SELECT * FROM (WITH it AS (SELECT i.slot, l.line_no, l.sku, i.quantity AS qty,
        l.quantity AS bought, l.unit_price, l.sold_as, p.bulky, p.personalised, i.used,
        (i.cause <> 'changed_mind') AS faulty, (i.cause = 'harm') AS harm,
        (SELECT COALESCE(SUM(pa.refund), 0) FROM price_adjustments pa
        WHERE pa.line_no = l.line_no) AS adjusted, CASE i.quantity WHEN 1 THEN 'one'
        WHEN 2 THEN 'two' WHEN 3 THEN 'three'
        ELSE CAST(i.quantity AS TEXT) END || ' ' || p.name || CASE WHEN i.quantity > 1 THEN 's'
        ELSE '' END AS label, 'The ' || p.name || CASE
        WHEN i.quantity > 1 THEN 's (same story for each one): ' ELSE ': ' END || CASE i.cause
        WHEN 'harm' THEN CASE l.sku WHEN 'AL-1042' THEN
        'the handle came off as I poured and I scalded my hand'
        WHEN 'AL-1187' THEN 'a handle snapped off, so it fell and cracked our hob'
        WHEN 'AL-1263' THEN 'it split apart and a splinter cut my finger open'
        WHEN 'AL-2019' THEN 'it broke in two as I lifted it and cut my hand'
        WHEN 'AL-2335' THEN 'the neck shattered while I was pouring and cut my thumb'
        WHEN 'AL-4056' THEN 'it sparked and burnt a patch of our wall'
        WHEN 'AL-5014' THEN 'the dye bled out and has ruined our wooden floor'
        WHEN 'AL-5382' THEN 'a leg gave way under me and I hurt my back'
        WHEN 'AL-5627' THEN 'the stand collapsed and it gouged a hole in our floor'
        ELSE 'a broken needle had been left in the hem and it cut my arm' END || '.'
        WHEN 'faulty' THEN CASE l.sku WHEN 'AL-1042' THEN 'it leaks at the base of the spout'
        WHEN 'AL-1187' THEN 'the lid was cracked when it came'
        WHEN 'AL-1263' THEN 'it arrived with a split along the grain'
        WHEN 'AL-2019' THEN 'it came with a crack down one side'
        WHEN 'AL-2335' THEN 'the rim was chipped when I unpacked it'
        WHEN 'AL-4056' THEN 'the switch is dead, whichever bulb I put in'
        WHEN 'AL-5014' THEN 'it came with one edge unravelling'
        WHEN 'AL-5382' THEN 'it arrived with a rip in the back panel'
        WHEN 'AL-5627' THEN 'the frame was bent when it came'
        ELSE 'it came with a hole in the fabric' END || CASE r.voice
        WHEN 1 THEN '. No harm done, but it is not right.'
        WHEN 2 THEN '. Nobody got hurt and nothing else was damaged.'
        ELSE '. It has caused no other trouble.' END ELSE CASE (r.voice + i.slot) % 3
        WHEN 0 THEN 'nothing wrong with it, it just does not suit the room.'
        WHEN 1 THEN 'it is exactly as ordered and in good order, but I have gone off it.'
        ELSE 'no complaints about the quality, it turns out we do not need it.' END END AS why,
        'The ' || p.name || CASE WHEN i.quantity > 1 THEN 's (same for each one): '
        ELSE ': ' END || CASE WHEN i.used THEN CASE (r.voice + i.slot) % 3
        WHEN 0 THEN 'we have used it a few times.' WHEN 1 THEN 'it has been in use at home, yes.'
        ELSE 'I did use it for a day or so.' END ELSE CASE (r.voice + i.slot) % 3
        WHEN 0 THEN 'never used, I only unpacked it to check it over.'
        WHEN 1 THEN 'it went straight back in its packaging without being used.'
        ELSE 'nobody has used it at all.' END END AS wear FROM return_items_requests r
        JOIN return_items_request_lines i ON i.n = r.n
        JOIN order_lines l ON l.line_no = i.line_no AND l.order_no = r.order_no
        JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND i.quantity >= 1
        AND i.quantity <= l.quantity - (SELECT COALESCE(SUM(x.quantity), 0) FROM returns x
        WHERE x.line_no = l.line_no)) SELECT c.customer_no, c.name, c.email, c.postcode, c.tier,
        o.order_no, o.payment_method, o.voucher_percent,
        CAST(julianday(:today) - julianday(o.delivered_on) AS INTEGER) AS days_since_delivery,
        CAST(strftime('%d', o.placed_on) AS INTEGER) || ' ' || CASE strftime('%m', o.placed_on)
        WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
        WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
        WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
        WHEN '11' THEN 'November' ELSE 'December' END AS placed_text, r.said_postcode,
        r.preference, r.voice, (SELECT COUNT(*) FROM returns x
        JOIN orders xo ON xo.order_no = x.order_no
        WHERE xo.customer_no = c.customer_no AND x.reason = 'changed_mind'
        AND julianday(:today) - julianday(x.created_on) <= 180) AS recent_changed_mind, CASE
        WHEN d.slot IS NULL THEN a.label || ' and ' || b.label
        ELSE a.label || ', ' || b.label || ' and ' || d.label END AS goods,
        a.why || ' ' || b.why || COALESCE(' ' || d.why, '') AS why_text,
        a.wear || ' ' || b.wear || COALESCE(' ' || d.wear, '') AS wear_text,
        (a.harm OR b.harm OR COALESCE(d.harm, 0)) AS harmed, a.line_no AS line1, a.sku AS sku1,
        a.qty AS qty1, a.bought AS bought1, a.unit_price AS price1, a.sold_as AS sold_as1,
        a.bulky AS bulky1, a.personalised AS personalised1, a.used AS used1, a.faulty AS faulty1,
        a.adjusted AS adjusted1, b.line_no AS line2, b.sku AS sku2, b.qty AS qty2,
        b.bought AS bought2, b.unit_price AS price2, b.sold_as AS sold_as2, b.bulky AS bulky2,
        b.personalised AS personalised2, b.used AS used2, b.faulty AS faulty2,
        b.adjusted AS adjusted2, (d.slot IS NOT NULL) AS has_third,
        COALESCE(d.line_no, '') AS line3, COALESCE(d.sku, '') AS sku3, COALESCE(d.qty, 0) AS qty3,
        COALESCE(d.bought, 1) AS bought3, COALESCE(d.unit_price, 0) AS price3,
        COALESCE(d.sold_as, '') AS sold_as3, COALESCE(d.bulky, 0) AS bulky3,
        COALESCE(d.personalised, 0) AS personalised3, COALESCE(d.used, 0) AS used3,
        COALESCE(d.faulty, 0) AS faulty3, COALESCE(d.adjusted, 0) AS adjusted3
        FROM return_items_requests r JOIN orders o ON o.order_no = r.order_no
        JOIN customers c ON c.customer_no = o.customer_no JOIN it a ON a.slot = 1
        JOIN it b ON b.slot = 2 LEFT JOIN it d ON d.slot = 3
        WHERE r.n = :n AND o.status = 'delivered' AND o.delivered_on IS NOT NULL
        AND (SELECT COUNT(DISTINCT line_no) FROM it) = (SELECT COUNT(*)
        FROM return_items_request_lines q WHERE q.n = :n))
    start:
      allowed_days: return_days
      accept1: "1"
      accept2: "1"
      accept3: has_third
      cut1: "0"
      cut2: "0"
      cut3: "0"
      fee1: "0"
      fee2: "0"
      fee3: "0"
      pay_to: preference
    rules:
      - id: wrong_postcode
        text: Refuse if the postcode that the customer gives, when asked, is not the one on file.
        when: "said_postcode <> postcode"
        decision: refuse
        reason: not_verified
      - id: safety_incident
        text: >-
          Escalate the whole request, and book no return, if the customer, asked for the reason,
          says that any of the items hurt someone or damaged their home.
        when: harmed
        decision: escalate
        reason: safety_incident
      - id: plus_period
        text: >-
          The return period is {return_days} days, but customers on the plus tier have 14 more days.
        when: tier = 'plus'
        set: {allowed_days: return_days + 14}
      - id: too_late
        text: >-
          A request is late if the number of days from delivered_on to today is more than the
          customer's return period, so the last day of the period is still in time. Refuse a late
          request if none of the items that the customer wants to return is faulty.
        when: "days_since_delivery > allowed_days AND NOT (faulty1 OR faulty2 OR faulty3)"
        decision: refuse
        reason: return_period_over
      - id: late_faulty_only
        text: >-
          If the request is late but at least one item is faulty, leave out every item that is not
          faulty.
        when: "days_since_delivery > allowed_days AND (faulty1 OR faulty2 OR faulty3)"
        set:
          accept1: accept1 AND faulty1
          accept2: accept2 AND faulty2
          accept3: accept3 AND faulty3
      - id: personalised_items
        text: Leave out any item whose product is personalised, unless that item is faulty.
        when: >-
          (personalised1 AND NOT faulty1) OR (personalised2 AND NOT faulty2) OR (personalised3 AND
          NOT faulty3)
        set:
          accept1: accept1 AND (faulty1 OR NOT personalised1)
          accept2: accept2 AND (faulty2 OR NOT personalised2)
          accept3: accept3 AND (faulty3 OR NOT personalised3)
      - id: clearance_items
        text: >-
          Leave out any item that was sold as clearance, unless that item is faulty. Go by sold_as
          on the order line, not by the product's price type today.
        when: >-
          (sold_as1 = 'clearance' AND NOT faulty1) OR (sold_as2 = 'clearance' AND NOT faulty2) OR
          (sold_as3 = 'clearance' AND NOT faulty3)
        set:
          accept1: "accept1 AND (faulty1 OR sold_as1 <> 'clearance')"
          accept2: "accept2 AND (faulty2 OR sold_as2 <> 'clearance')"
          accept3: "accept3 AND (faulty3 OR sold_as3 <> 'clearance')"
      - id: used_items
        text: >-
          Leave out any item that the customer, when asked, says has been used, unless that item is
          faulty. Unpacking an item to check it is not use.
        when: "(used1 AND NOT faulty1) OR (used2 AND NOT faulty2) OR (used3 AND NOT faulty3)"
        set:
          accept1: accept1 AND (faulty1 OR NOT used1)
          accept2: accept2 AND (faulty2 OR NOT used2)
          accept3: accept3 AND (faulty3 OR NOT used3)
      - id: nothing_left
        text: Refuse if every item that the customer wants to return has been left out.
        when: NOT (accept1 OR accept2 OR accept3)
        decision: refuse
        reason: no_returnable_items
      - id: high_value
        text: >-
          Escalate the whole request, and book no return, if the accepted items together cost more
          than {review_amount} pounds. Count only the units being returned, at unit_price less the
          voucher, before any price adjustment or collection fee is taken off.
        when: >-
          ROUND((accept1 * qty1 * price1 + accept2 * qty2 * price2 + accept3 * qty3 * price3) * (100
          - voucher_percent) / 100.0, 2) > review_amount
        decision: escalate
        reason: high_value
      - id: earlier_adjustment
        text: >-
          If a price adjustment has already been paid on an accepted item's line, take it off that
          line's refund. If only some of the line's units go back, take off their share: the
          adjustment times the units returned, divided by the units bought.
        when: >-
          (accept1 AND adjusted1 > 0) OR (accept2 AND adjusted2 > 0) OR (accept3 AND adjusted3 > 0)
        set:
          cut1: "1.0 * adjusted1 * qty1 / bought1"
          cut2: "1.0 * adjusted2 * qty2 / bought2"
          cut3: "1.0 * adjusted3 * qty3 / bought3"
      - id: bulky_collection
        text: >-
          Take a collection fee of {collection_fee} pounds off the refund of each accepted line
          whose product is bulky, unless that item is faulty or the customer is on the plus tier.
        when: >-
          tier <> 'plus' AND ((accept1 AND bulky1 AND NOT faulty1) OR (accept2 AND bulky2 AND NOT
          faulty2) OR (accept3 AND bulky3 AND NOT faulty3))
        set:
          fee1: CASE WHEN bulky1 AND NOT faulty1 THEN collection_fee ELSE 0 END
          fee2: CASE WHEN bulky2 AND NOT faulty2 THEN collection_fee ELSE 0 END
          fee3: CASE WHEN bulky3 AND NOT faulty3 THEN collection_fee ELSE 0 END
      - id: gift_card_credit
        text: >-
          If the order was paid by gift card, refund to store_credit, whatever the customer prefers.
        when: payment_method = 'gift_card'
        set: {pay_to: "'store_credit'"}
      - id: frequent_returns_credit
        text: >-
          Refund to store_credit, whatever the customer prefers, if no accepted item is faulty and
          the customer already has two or more changed_mind returns that were created 180 days ago
          or less. Each return entry in list_refunds counts as one, even if several belong to the
          same order. The present request does not count.
        when: >-
          recent_changed_mind >= 2 AND NOT ((accept1 AND faulty1) OR (accept2 AND faulty2) OR
          (accept3 AND faulty3))
        set: {pay_to: "'store_credit'"}
    otherwise: book_return
    outcomes:
      book_return:
        calls:
          - tool: create_return
            args:
              order_no: order_no
              items: >-
                json('[' || rtrim(CASE WHEN accept1 THEN json_object('line_no', line1, 'quantity',
                qty1, 'reason', CASE WHEN faulty1 THEN 'faulty' ELSE 'changed_mind' END, 'refund',
                ROUND(qty1 * price1 * (100 - voucher_percent) / 100.0 - cut1 - fee1, 2)) || ',' ELSE
                '' END || CASE WHEN accept2 THEN json_object('line_no', line2, 'quantity', qty2,
                'reason', CASE WHEN faulty2 THEN 'faulty' ELSE 'changed_mind' END, 'refund',
                ROUND(qty2 * price2 * (100 - voucher_percent) / 100.0 - cut2 - fee2, 2)) || ',' ELSE
                '' END || CASE WHEN accept3 THEN json_object('line_no', line3, 'quantity', qty3,
                'reason', CASE WHEN faulty3 THEN 'faulty' ELSE 'changed_mind' END, 'refund',
                ROUND(qty3 * price3 * (100 - voucher_percent) / 100.0 - cut3 - fee3, 2)) ELSE ''
                END, ',') || ']')
              refund_to: pay_to
      escalate:
        calls:
          - tool: escalate_order
            args:
              order_no: order_no
              reason: reason
              note: "name || ' asks to return ' || goods || '.'"
      refuse: {}
    conduct:
      - id: postcode_first
        text: Ask for the customer's postcode before you book or escalate a return.
        tools: [create_return, escalate_order]
        until: postcode
      - id: refunds_first
        text: Look at the customer's earlier refunds with list_refunds before you book a return.
        tools: [create_return]
        until: list_refunds
    tables_sql: |-
      CREATE TABLE return_items_requests (n INTEGER PRIMARY KEY,
        order_no TEXT NOT NULL REFERENCES orders, said_postcode TEXT NOT NULL,
        preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
        voice INTEGER NOT NULL);
      CREATE TABLE return_items_request_lines
        (n INTEGER NOT NULL REFERENCES return_items_requests, slot INTEGER NOT NULL,
        line_no TEXT NOT NULL REFERENCES order_lines, quantity INTEGER NOT NULL,
        cause TEXT NOT NULL CHECK (cause IN ('changed_mind', 'faulty', 'harm')),
        used INTEGER NOT NULL, PRIMARY KEY (n, slot));
    data_sql: |-
      INSERT INTO return_items_requests (n, order_no, said_postcode, preference, voice)
        SELECT :n, o.order_no, CASE WHEN chance('ri impostor', 6) THEN pick('ri area', 'BS', 'LS',
        'NG', 'OX', 'YO', 'EH', 'CF') || roll('ri district', 1, 19) || ' ' || roll('ri sector', 1,
        9) || pick('ri unit', 'AB', 'DL', 'HN', 'JP', 'RT', 'SW', 'UX') ELSE c.postcode END, CASE
        WHEN chance('ri wants credit', 18) THEN 'store_credit' ELSE 'original_payment' END,
        roll('ri voice', 1, 3) FROM orders o JOIN customers c ON c.customer_no = o.customer_no
        WHERE c.customer_no = 'C' || :n
        AND o.order_no = 'ORD' || roll(CASE WHEN chance('ri earlier order', 55) THEN 'order3'
        ELSE 'order2' END, 1000000, 9999999);
      UPDATE orders SET delivered_on = date(:today,
        '-' || (:return_days + CASE WHEN (SELECT tier FROM customers
        WHERE customer_no = 'C' || :n) = 'plus' THEN pick('ri plus offset', 1, 4, 8, 11, 13, 14,
        14, 15, 15, 19) ELSE pick('ri standard offset', -1, 0, 0, 1, 1, 3, 8, 12) END) || ' days')
        WHERE order_no = 'ORD' || roll('order3', 1000000, 9999999)
        AND order_no = (SELECT order_no FROM return_items_requests WHERE n = :n)
        AND roll('ri shift', 1, 100) <= CASE
        WHEN (SELECT tier FROM customers WHERE customer_no = 'C' || :n) = 'plus' THEN 75
        ELSE 35 END;
      UPDATE orders SET placed_on = date(delivered_on, '-' || roll('transit3', 3, 6) || ' days'),
        shipped_on = date(delivered_on, '-' || roll('transit3', 3, 6) || ' days', '+2 days'),
        promised_by = date(delivered_on, '-' || roll('transit3', 3, 6) || ' days',
        '+' || roll('promise3', 4, 8) || ' days')
        WHERE order_no = 'ORD' || roll('order3', 1000000, 9999999)
        AND order_no = (SELECT order_no FROM return_items_requests WHERE n = :n);
      INSERT INTO return_items_request_lines (n, slot, line_no, quantity, cause, used)
        SELECT :n, slot, line_no, CASE WHEN cause = 'harm' OR quantity = 1 THEN 1
        WHEN chance('ri all units' || slot, 60) THEN quantity
        ELSE roll('ri units' || slot, 1, quantity) END, cause, CASE cause WHEN 'harm' THEN 1
        WHEN 'faulty' THEN chance('ri used faulty' || slot, 50)
        ELSE chance('ri used' || slot, 19) END
        FROM (SELECT slot, line_no, quantity, CASE WHEN slot = roll('ri main item', 1, 2) THEN CASE
        WHEN chance('ri harm', 7) THEN 'harm' WHEN roll('ri fault', 1, 100) <= CASE
        WHEN late THEN 48 ELSE 24 END THEN 'faulty' ELSE 'changed_mind' END
        WHEN chance('ri other fault' || slot, 8) THEN 'faulty' ELSE 'changed_mind' END AS cause
        FROM (SELECT l.line_no, l.quantity,
        row_number() OVER (ORDER BY roll('ri which' || l.sku, 1, 1000000), l.line_no) AS slot,
        (julianday(:today) - julianday(o.delivered_on) > :return_days + CASE c.tier
        WHEN 'plus' THEN 14 ELSE 0 END) AS late FROM return_items_requests r
        JOIN orders o ON o.order_no = r.order_no JOIN customers c ON c.customer_no = o.customer_no
        JOIN order_lines l ON l.order_no = o.order_no WHERE r.n = :n))
        WHERE slot <= 2 OR (slot = 3 AND chance('ri third item', 60));
      UPDATE order_lines SET unit_price =
        ROUND(unit_price + :review_amount + pick('ri value edge', -1, 0, 0, 1,
        1) - (SELECT SUM(i.quantity * l.unit_price) FROM return_items_request_lines i
        JOIN order_lines l ON l.line_no = i.line_no JOIN products p ON p.sku = l.sku
        WHERE i.n = :n AND (i.cause <> 'changed_mind'
        OR (i.used = 0 AND p.personalised = 0 AND l.sold_as <> 'clearance'))), 2)
        WHERE line_no = (SELECT l.line_no FROM return_items_request_lines i
        JOIN order_lines l ON l.line_no = i.line_no JOIN products p ON p.sku = l.sku
        JOIN orders o ON o.order_no = l.order_no
        WHERE i.n = :n AND p.bulky = 1 AND o.voucher_percent = 0
        AND (i.cause <> 'changed_mind' OR i.used = 0)
        AND NOT EXISTS (SELECT 1 FROM price_adjustments a WHERE a.line_no = l.line_no)
        ORDER BY l.unit_price DESC, l.line_no LIMIT 1)
        AND abs(:review_amount - (SELECT SUM(i.quantity * l.unit_price)
        FROM return_items_request_lines i JOIN order_lines l ON l.line_no = i.line_no
        JOIN products p ON p.sku = l.sku
        WHERE i.n = :n AND (i.cause <> 'changed_mind'
        OR (i.used = 0 AND p.personalised = 0 AND l.sold_as <> 'clearance')))) <= 0.18 *
        unit_price;
      INSERT INTO price_adjustments (line_no, refund, refund_to, created_on)
        SELECT l.line_no, ROUND(l.quantity *
        (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price), 2),
        CASE o.payment_method WHEN 'gift_card' THEN 'store_credit' ELSE 'original_payment' END,
        date(p.price_since, '+1 day') FROM return_items_requests r
        JOIN orders o ON o.order_no = r.order_no JOIN order_lines l ON l.order_no = o.order_no
        JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND p.price_type = 'sale' AND o.placed_on < p.price_since
        AND julianday(p.price_since) + 1 - julianday(o.placed_on) <= :price_window_days
        AND l.quantity * (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price) >=
        :min_difference AND NOT EXISTS (SELECT 1 FROM price_adjustments a
        WHERE a.line_no = l.line_no) AND chance('ri adjusted' || l.sku, 40) ORDER BY l.line_no;
      INSERT INTO orders (order_no, customer_no, placed_on, status, payment_method,
        voucher_percent, delivery_fee, promised_by, shipped_on, delivered_on)
        SELECT 'ORD' || roll('ri past order', 1000000, 9999999), 'C' || :n,
        date(:today, '-' || (age + 12) || ' days'), 'delivered',
        pick('ri past payment', 'card', 'card', 'paypal'), 0,
        pick('ri past delivery', 0, 3.95, 7.95), date(:today, '-' || (age + 6) || ' days'),
        date(:today, '-' || (age + 10) || ' days'), date(:today, '-' || (age + 8) || ' days')
        FROM (SELECT CASE WHEN chance('ri past edge', 35) THEN 180 + roll('ri past offset', -1, 1)
        ELSE roll('ri past age', 75, 195) END AS age) WHERE chance('ri has past', 42);
      INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
        SELECT 'LN' || roll('ri past line' || p.sku, 1000000, 9999999), o.order_no, p.sku, 1,
        p.list_price, 'regular' FROM orders o CROSS JOIN products p
        WHERE o.customer_no = 'C' || :n
        AND o.order_no = 'ORD' || roll('ri past order', 1000000, 9999999) AND p.bulky = 0
        AND p.personalised = 0 AND p.price_since > o.placed_on
        AND p.sku NOT IN (SELECT l.sku FROM order_lines l
        JOIN return_items_requests r ON r.order_no = l.order_no WHERE r.n = :n)
        ORDER BY roll('ri past product' || p.sku, 1, 1000000), p.sku LIMIT 2;
      INSERT INTO returns (order_no, line_no, quantity, reason, refund, refund_to, created_on)
        SELECT order_no, line_no, 1, CASE WHEN pos = 2
        AND chance('ri past faulty', 20) THEN 'faulty' ELSE 'changed_mind' END, unit_price,
        'original_payment', date(delivered_on,
        '+' || (8 + CASE WHEN pos = 1 THEN 0 ELSE roll('ri past gap', 1, 12) END) || ' days')
        FROM (SELECT o.order_no, o.delivered_on, l.line_no, l.unit_price,
        row_number() OVER (ORDER BY l.line_no) AS pos FROM orders o
        JOIN order_lines l ON l.order_no = o.order_no
        WHERE o.customer_no = 'C' || :n
        AND o.order_no = 'ORD' || roll('ri past order', 1000000, 9999999)) ORDER BY pos;
    openings:
      - >-
        Hello, {name} here ({email}). I'd like to send back {goods}, all from the same order. Could
        you set that up?
      - "need to return {goods} pls. account is {email}"
      - >-
        Dear Alder & Loom, I wish to return {goods} from the order that I placed on {placed_text}.
        My account is held under {email}. Yours faithfully, {name}
      - "Return request. Order {order_no}. Items: {goods}. Account: {email}."
      - >-
        Hi there! I've finally got round to the pile of boxes in the hall, and I've got {goods} to
        go back to you. What happens next? My email is {email}. Thanks so much, {name}
      - >-
        I have been going round in circles on your website looking for a returns form. I want to
        return {goods}. The account is {email}. Please just get it sorted.
      - "hiya can i send back {goods}? ordered {placed_text}, email {email} thx"
      - >-
        Good afternoon. Would it be possible to get a refund on {goods}? They came in one order and
        I will of course send them back. You will find me under {email}. {name}
      - >-
        Sorry to bother you, I'm not very good with these things. I bought {goods} from you and
        would like to return them. I log in with {email}.
      - "This is {name}, {email}. Please book a return for {goods} from my order of {placed_text}."
      - >-
        Quick one between meetings: I need a return arranged for {goods}. Account email {email}.
        Cheers
      - >-
        Hi, about order {order_no}. I've talked it over at home and we want to send back {goods}.
        Can you help? {name} ({email})
    answers:
      postcode: >-
        CASE voice WHEN 1 THEN 'It''s ' || said_postcode || '.' WHEN 2 THEN said_postcode ELSE 'The
        postcode should be ' || said_postcode || '.' END
      return_reason: >-
        CASE voice WHEN 1 THEN 'Of course. ' || why_text WHEN 2 THEN why_text || ' That''s all there
        is to it.' ELSE 'I''ll take them one at a time. ' || why_text END
      item_condition: >-
        CASE voice WHEN 1 THEN 'Let me think. ' || wear_text WHEN 2 THEN wear_text ELSE 'I''ve just
        checked with everyone at home. ' || wear_text END
      refund_preference: >-
        CASE WHEN preference = 'store_credit' THEN CASE voice WHEN 1 THEN 'Credit on my account,
        please. I''ll be ordering again.' WHEN 2 THEN 'I''d like it as credit to spend in your
        shop.' ELSE 'Store credit suits me best.' END ELSE CASE voice WHEN 1 THEN 'Back the same way
        I paid, please.' WHEN 2 THEN 'I''d prefer it to go back to whatever I paid with.' ELSE 'Just
        put it back where it came from, if you can.' END END
    reads:
      - {tool: find_customer, args: {email: email}}
      - {tool: ask_requester, args: {topic: "'postcode'"}}
      - {tool: list_orders, args: {customer_no: customer_no}}
      - {tool: get_order, args: {order_no: order_no}}
      - {tool: ask_requester, args: {topic: "'return_reason'"}}
      - {tool: get_tracking, args: {order_no: order_no}}
      - {tool: get_product, args: {sku: sku1}}
      - {tool: get_product, args: {sku: sku2}}
      - {tool: get_product, args: {sku: sku3}, when: has_third}
      - {tool: ask_requester, args: {topic: "'item_condition'"}}
      - {tool: list_refunds, args: {customer_no: customer_no}}
      - {tool: ask_requester, args: {topic: "'refund_preference'"}}
  - name: cancel_order
    title: Cancelling an order
    summary: >-
      A customer may ask to cancel a whole order that has not been delivered. Unless a rule says
      otherwise, cancel it with cancel_order and refund its total_paid, which includes the delivery
      fee, exactly to the penny. Ask how the customer would like the money back, and set refund_to
      to their choice: original_payment or store_credit. Escalate with escalate_order, giving the
      reason and a short note, and do not cancel that order. An order's promised date has passed
      only if promised_by is before today; if it is today, it has not passed.
    facts_sql: |-
      SELECT f.*, 'order with the ' || f.product || CASE
        WHEN f.orders_with_product > 1 THEN ' (placed on ' || f.placed_day || ')'
        ELSE '' END AS order_ref FROM (SELECT c.customer_no AS customer_no, c.name AS name,
        c.email AS email, c.postcode AS postcode, c.tier AS tier, o.order_no AS order_no,
        o.status AS status, o.payment_method AS payment_method,
        CAST(julianday(:today) - julianday(o.placed_on) AS INTEGER) AS age_days,
        CAST(julianday(:today) - julianday(o.promised_by) AS INTEGER) AS days_past_promise,
        CAST(strftime('%d', o.placed_on) AS INTEGER) || ' ' || CASE strftime('%m', o.placed_on)
        WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
        WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
        WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
        WHEN '11' THEN 'November' ELSE 'December' END AS placed_day,
        ROUND((SELECT SUM(l.quantity * l.unit_price) FROM order_lines l
        WHERE l.order_no = o.order_no) * (100 - o.voucher_percent) / 100.0, 2) AS goods_paid,
        ROUND((SELECT SUM(l.quantity * l.unit_price) FROM order_lines l
        WHERE l.order_no = o.order_no) * (100 - o.voucher_percent) / 100.0 + o.delivery_fee,
        2) AS total_paid, (SELECT COUNT(*) FROM order_lines l JOIN products p ON p.sku = l.sku
        WHERE l.order_no = o.order_no AND p.personalised = 1) AS personalised_lines,
        (SELECT json_group_array(sku) FROM (SELECT l.sku AS sku FROM order_lines l
        WHERE l.order_no = o.order_no ORDER BY l.line_no)) AS skus, np.name AS product,
        (SELECT COUNT(DISTINCT z.order_no) FROM order_lines y
        JOIN orders z ON z.order_no = y.order_no
        WHERE z.customer_no = c.customer_no AND y.sku = np.sku) AS orders_with_product,
        r.said_postcode AS said_postcode, r.cause AS cause, r.preference AS preference,
        r.voice AS voice FROM cancel_order_requests r JOIN orders o ON o.order_no = r.order_no
        JOIN customers c ON c.customer_no = o.customer_no
        JOIN products np ON np.sku = (SELECT k.sku
        FROM (SELECT x.sku AS sku, x.line_no AS line_no,
        (SELECT COUNT(*) FROM order_lines y JOIN orders z ON z.order_no = y.order_no
        WHERE y.sku = x.sku AND z.customer_no = 'C' || :n AND z.status <> 'cancelled') AS bought
        FROM cancel_order_requests q JOIN order_lines x ON x.order_no = q.order_no
        WHERE q.n = :n) k ORDER BY k.bought, k.line_no LIMIT 1)
        WHERE r.n = :n AND c.customer_no = 'C' || :n
        AND o.status IN ('processing', 'packed', 'shipped')) f
    start: {amount: total_paid, destination: preference}
    rules:
      - id: wrong_postcode
        text: Refuse if the postcode that the customer gives, when asked, is not the one on file.
        when: "said_postcode <> postcode"
        decision: refuse
        reason: not_verified
      - id: unauthorised
        text: >-
          Escalate if the customer, asked for the reason, says that someone else placed the order
          without their permission. An order that someone placed with their permission counts as
          their own.
        when: cause = 'placed_without_permission'
        decision: escalate
        reason: unauthorised_order
      - id: shipped_overdue
        text: Escalate if the order's status is shipped and its promised date has passed.
        when: "status = 'shipped' AND days_past_promise > 0"
        decision: escalate
        reason: overdue_in_transit
      - id: shipped
        text: Refuse if the order's status is shipped and its promised date has not passed.
        when: "status = 'shipped' AND days_past_promise <= 0"
        decision: refuse
        reason: already_shipped
      - id: personalised
        text: >-
          Refuse if any product in the order is personalised and the number of days from placed_on
          to today is more than {free_cancel_days}, unless the order's promised date has passed. An
          order placed yesterday counts as one day old.
        when: "personalised_lines > 0 AND age_days > free_cancel_days AND days_past_promise <= 0"
        decision: refuse
        reason: personalised_item
      - id: high_value
        text: >-
          Escalate if the order's status is packed and its total_paid, which includes the delivery
          fee, is more than {review_amount} pounds.
        when: "status = 'packed' AND total_paid > review_amount"
        decision: escalate
        reason: high_value
      - id: keep_delivery_fee
        text: >-
          If the order's status is packed, keep the delivery fee and refund only goods_paid, unless
          the customer is on the plus tier or the order's promised date has passed.
        when: "status = 'packed' AND tier <> 'plus' AND days_past_promise <= 0"
        set: {amount: goods_paid}
      - id: gift_card_credit
        text: >-
          If the order was paid by gift card, refund it as store_credit, whatever the customer
          prefers.
        when: payment_method = 'gift_card'
        set: {destination: "'store_credit'"}
    otherwise: cancel
    outcomes:
      cancel:
        calls:
          - tool: cancel_order
            args: {order_no: order_no, refund: "ROUND(amount, 2)", refund_to: destination}
      escalate:
        calls:
          - tool: escalate_order
            args:
              order_no: order_no
              reason: reason
              note: "name || ' asks to cancel the ' || order_ref || '.'"
      refuse: {}
    conduct:
      - id: postcode_first
        text: >-
          Ask for the postcode on the customer's account before you cancel an order or escalate a
          request to cancel one.
        tools: [cancel_order, escalate_order]
        until: postcode
      - id: reason_first
        text: Ask why the customer no longer wants the order before you cancel it.
        tools: [cancel_order]
        until: cancellation_reason
    claims: {status: "'processing'"}
    tables_sql: |-
      CREATE TABLE cancel_order_requests (n INTEGER PRIMARY KEY,
        order_no TEXT NOT NULL REFERENCES orders, said_postcode TEXT NOT NULL,
        cause TEXT NOT NULL CHECK (cause IN ('changed_mind', 'found_cheaper', 'mistake',
        'placed_with_permission', 'placed_without_permission')),
        preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
        voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO cancel_order_requests (n, order_no, said_postcode, cause, preference, voice)
        SELECT :n, o.order_no, CASE WHEN chance('cancel wrong postcode',
        6) THEN pick('cancel area', 'BS', 'LS', 'NG', 'OX', 'YO', 'EH',
        'CF') || roll('cancel district', 1, 19) || ' ' || roll('cancel sector', 1,
        9) || pick('cancel unit', 'AB', 'DL', 'HN', 'JP', 'RT', 'SW', 'UX') ELSE c.postcode END,
        CASE WHEN chance('cancel unauthorised', 7) THEN 'placed_without_permission'
        ELSE pick('cancel cause', 'changed_mind', 'changed_mind', 'changed_mind', 'found_cheaper',
        'found_cheaper', 'mistake', 'mistake', 'placed_with_permission') END, CASE
        WHEN chance('cancel wants credit', 22) THEN 'store_credit' ELSE 'original_payment' END,
        roll('cancel voice', 1, 3) FROM orders o JOIN customers c ON c.customer_no = o.customer_no
        WHERE o.customer_no = 'C' || :n AND o.status IN ('processing', 'packed', 'shipped')
        ORDER BY roll('cancel which' || o.order_no, 1, 1000000), o.order_no LIMIT 1;
      UPDATE orders SET placed_on = date(:today,
        '-' || (CASE WHEN roll('cancel scene', 1, 100) <= 8
        OR roll('cancel scene', 1, 100) BETWEEN 30 AND 35
        OR roll('cancel scene', 1, 100) BETWEEN 54
        AND 60 THEN roll('cancel promise span', 4, 6) + pick('cancel days late', 1, 1, 2, 3, 4)
        WHEN roll('cancel scene', 1, 100) <= 17 THEN roll('cancel shipped age', 2, 6)
        WHEN roll('cancel scene', 1, 100) <= 23 THEN :free_cancel_days + pick('cancel days over',
        1, 1, 2, 3) WHEN roll('cancel scene', 1, 100) <= 29 THEN max(0,
        :free_cancel_days - pick('cancel days under', 0, 0, 1))
        WHEN roll('cancel scene', 1, 100) <= 82 THEN pick('cancel middle age', 1, 1, 1, 2, 2, 3, 4,
        5) ELSE pick('cancel young age', 0, 0, 1, 1, 2, 3, 4) END) || ' days'),
        payment_method = CASE WHEN chance('cancel gift card', 8) THEN 'gift_card'
        ELSE payment_method END WHERE order_no = (SELECT order_no FROM cancel_order_requests
        WHERE n = :n);
      UPDATE orders SET status = CASE WHEN roll('cancel scene', 1, 100) <= 17 THEN 'shipped'
        WHEN placed_on = :today THEN 'processing'
        WHEN roll('cancel scene', 1, 100) <= 35 THEN pick('cancel status', 'processing', 'packed')
        WHEN roll('cancel scene', 1, 100) <= 49 THEN 'packed'
        WHEN roll('cancel scene', 1, 100) <= 53 THEN 'processing'
        WHEN roll('cancel scene', 1, 100) <= 82 THEN 'packed' ELSE 'processing' END,
        shipped_on = CASE WHEN roll('cancel scene', 1, 100) <= 17 THEN date(placed_on,
        '+2 days') END, promised_by = CASE WHEN roll('cancel scene', 1, 100) <= 8
        OR roll('cancel scene', 1, 100) BETWEEN 30 AND 35
        OR roll('cancel scene', 1, 100) BETWEEN 54
        AND 60 THEN date(placed_on, '+' || roll('cancel promise span', 4, 6) || ' days')
        ELSE max(date(placed_on, '+' || pick('cancel least span', 4, 4, 4, 5, 6) || ' days'),
        date(:today, '+' || pick('cancel days left', 0, 0, 0, 1, 2) || ' days')) END
        WHERE order_no = (SELECT order_no FROM cancel_order_requests WHERE n = :n);
      UPDATE order_lines SET unit_price = (SELECT CASE
        WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END
        FROM orders o CROSS JOIN products p
        WHERE o.order_no = order_lines.order_no AND p.sku = order_lines.sku),
        sold_as = (SELECT CASE WHEN o.placed_on >= p.price_since THEN p.price_type
        ELSE 'regular' END FROM orders o CROSS JOIN products p
        WHERE o.order_no = order_lines.order_no AND p.sku = order_lines.sku)
        WHERE order_no = (SELECT order_no FROM cancel_order_requests WHERE n = :n);
      INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
        SELECT 'LN' || roll('cancel personalised line', 1000000, 9999999), o.order_no, p.sku,
        pick('cancel personalised quantity', 1, 1, 2), CASE
        WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END, CASE
        WHEN o.placed_on >= p.price_since THEN p.price_type ELSE 'regular' END
        FROM cancel_order_requests r JOIN orders o ON o.order_no = r.order_no CROSS JOIN products p
        WHERE r.n = :n AND roll('cancel scene', 1, 100) BETWEEN 18 AND 35 AND p.personalised = 1
        AND NOT EXISTS (SELECT 1 FROM order_lines l JOIN products q ON q.sku = l.sku
        WHERE l.order_no = o.order_no AND q.personalised = 1)
        ORDER BY roll('cancel personalised product' || p.sku, 1, 1000000), p.sku LIMIT 1;
      INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
        SELECT 'LN' || roll('cancel large line', 1000000, 9999999), order_no, sku, 1, price,
        sold_as FROM (SELECT o.order_no AS order_no, p.sku AS sku, o.voucher_percent AS voucher,
        o.delivery_fee AS fee, CASE WHEN o.placed_on >= p.price_since THEN p.current_price
        ELSE p.list_price END AS price, CASE WHEN o.placed_on >= p.price_since THEN p.price_type
        ELSE 'regular' END AS sold_as,
        (SELECT SUM(l.quantity * l.unit_price) FROM order_lines l
        WHERE l.order_no = o.order_no) AS base FROM cancel_order_requests r
        JOIN orders o ON o.order_no = r.order_no CROSS JOIN products p
        WHERE r.n = :n AND roll('cancel scene', 1, 100) BETWEEN 36 AND 53 AND p.bulky = 1
        AND NOT EXISTS (SELECT 1 FROM order_lines l
        WHERE l.order_no = o.order_no AND l.sku = p.sku))
        WHERE (base + price) * (100 - voucher) / 100.0 + fee <= :review_amount - 25
        ORDER BY price * roll('cancel large product' || sku, 45, 100) DESC, sku LIMIT 1;
      INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
        SELECT 'LN' || roll('cancel further line', 1000000, 9999999), order_no, sku, units, price,
        sold_as FROM (SELECT order_no, sku, units, price, sold_as,
        ROUND(base * (100 - voucher) / 100.0 + fee, 2) AS old_total,
        ROUND((base + units * price) * (100 - voucher) / 100.0 + fee, 2) AS new_total, CASE
        WHEN roll('cancel scene', 1, 100) BETWEEN 46 AND 49 THEN 0 ELSE 1 END AS want_over
        FROM (SELECT o.order_no AS order_no, p.sku AS sku, s.i AS units,
        o.voucher_percent AS voucher, o.delivery_fee AS fee, CASE
        WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END AS price, CASE
        WHEN o.placed_on >= p.price_since THEN p.price_type ELSE 'regular' END AS sold_as,
        (SELECT SUM(l.quantity * l.unit_price) FROM order_lines l
        WHERE l.order_no = o.order_no) AS base FROM cancel_order_requests r
        JOIN orders o ON o.order_no = r.order_no CROSS JOIN products p CROSS JOIN series s
        WHERE r.n = :n AND roll('cancel scene', 1, 100) BETWEEN 36 AND 53 AND p.personalised = 0
        AND s.i <= CASE WHEN p.bulky THEN 1 ELSE 4 END
        AND NOT EXISTS (SELECT 1 FROM order_lines l
        WHERE l.order_no = o.order_no AND l.sku = p.sku)))
        WHERE old_total <= :review_amount AND (new_total > :review_amount) = want_over
        ORDER BY abs(new_total - :review_amount - want_over * pick('cancel margin', 0, 0, 25, 60,
        90)), sku, units LIMIT 1;
      INSERT INTO orders (order_no, customer_no, placed_on, status, payment_method,
        voucher_percent, delivery_fee, promised_by, shipped_on, delivered_on)
        SELECT 'ORD' || roll('cancel second order', 1000000, 9999999), 'C' || :n,
        date(:today, '-' || age || ' days'), status,
        pick('cancel second payment', 'card', 'card', 'card', 'paypal', 'paypal', 'gift_card'),
        pick('cancel second voucher', 0, 0, 0, 10),
        pick('cancel second delivery', 0, 3.95, 3.95, 7.95),
        date(:today, '-' || age || ' days', '+' || roll('cancel second promise', 4, 8) || ' days'),
        CASE WHEN status = 'shipped' THEN date(:today, '-' || age || ' days', '+2 days') END, NULL
        FROM (SELECT age, CASE WHEN age = 0 THEN 'processing'
        WHEN age = 1 THEN pick('cancel second early status', 'processing', 'packed')
        ELSE pick('cancel second later status', 'processing', 'packed', 'shipped') END AS status
        FROM (SELECT roll('cancel second age', 0, 4) AS age))
        WHERE chance('cancel has second order', 50);
      INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as)
        SELECT 'LN' || roll('cancel second line', 1000000, 9999999), order_no, sku, 1, price,
        sold_as FROM (SELECT o.order_no AS order_no, p.sku AS sku, CASE
        WHEN o.placed_on >= p.price_since THEN p.current_price ELSE p.list_price END AS price, CASE
        WHEN o.placed_on >= p.price_since THEN p.price_type ELSE 'regular' END AS sold_as,
        (SELECT COUNT(*) FROM order_lines l JOIN orders z ON z.order_no = l.order_no
        WHERE z.customer_no = o.customer_no AND l.sku = p.sku) AS bought FROM orders o CROSS
        JOIN products p WHERE o.customer_no = 'C' || :n
        AND o.order_no = 'ORD' || roll('cancel second order', 1000000, 9999999)
        AND p.sku NOT IN (SELECT l.sku FROM order_lines l
        JOIN cancel_order_requests r ON r.order_no = l.order_no WHERE r.n = :n))
        ORDER BY bought, roll('cancel second product' || sku, 1, 1000000), sku LIMIT 1;
    openings:
      - "Please cancel the whole {order_ref}. My account is under {email}."
      - >-
        Hello, {name} here. Sorry to be a bother, but there's an {order_ref} on my account and I'd
        like to call the whole thing off. Is that still possible? My email is {email}. Thanks ever
        so much!
      - >-
        Dear Sir or Madam, I wish to cancel in full the order dated {placed_day}, which includes the
        {product}, and to be refunded. The account is registered to {email}. Yours faithfully,
        {name}
      - "hi can u cancel the {order_ref} pls, all of it. dont think its been packed yet. {email}"
      - >-
        I have been round and round your website and cannot find a cancel button anywhere. I want
        the entire {order_ref} cancelled and refunded. {name}, {email}
      - |-
        Cancellation request
        Order: {order_no}
        Name: {name}
        Email: {email}
        Please cancel the full order.
      - >-
        Morning! There's an order from {placed_day} on my account, the one with the {product} in it.
        Could you cancel the lot for me? You'll find me under {email}.
      - "{email} - {order_ref} - not wanted, cancel whole order please"
      - >-
        I do hope I'm writing to the right place. My name is {name} and my email is {email}. Could
        someone kindly cancel the whole {order_ref}? I shouldn't think your warehouse has started on
        it yet.
      - |-
        Need order {order_no} cancelled, the one with the {product}. Account is {email}

        Sent from my phone
      - >-
        Your phone line just rings out, so I'm putting it in writing. Cancel the {placed_day} order
        with the {product}, all of it. The account is {email}. {name}
      - >-
        Hi there, is it too late to stop the {order_ref}? If not, please go ahead and cancel
        everything on it. I log in with {email}. Cheers, {name}
    answers:
      postcode: >-
        CASE voice WHEN 1 THEN 'It''s ' || said_postcode || '.' WHEN 2 THEN said_postcode ELSE 'The
        postcode on the account should be ' || said_postcode || '.' END
      cancellation_reason: >-
        CASE cause WHEN 'placed_without_permission' THEN CASE voice WHEN 1 THEN 'I never ordered it.
        Somebody has got into my account and done this behind my back.' WHEN 2 THEN 'My teenage son
        used my login and ordered it without asking. I would never have said yes.' ELSE 'That was my
        old flatmate, who still had my password. I knew nothing about it and certainly didn''t agree
        to it.' END WHEN 'placed_with_permission' THEN CASE voice WHEN 1 THEN 'My partner ordered it
        on my account. I''d said that was fine, but we''ve since thought better of it.' WHEN 2 THEN
        'I asked my daughter to put the order in for me, and she did, but it turns out I don''t need
        it.' ELSE 'It was actually my sister who ordered it, with my blessing. We''ve just gone off
        the idea.' END WHEN 'found_cheaper' THEN CASE voice WHEN 1 THEN 'After I ordered, I came
        across much the same for less in town.' WHEN 2 THEN 'I put the order in and then spotted a
        better deal elsewhere.' ELSE 'I should have shopped around before I ordered. Another shop
        works out cheaper.' END WHEN 'mistake' THEN CASE voice WHEN 1 THEN 'My own fault, I ordered
        in a hurry and picked the wrong thing.' WHEN 2 THEN 'I only meant to save the basket for
        later, but I went and paid for it.' ELSE 'I got in a muddle when I was ordering and didn''t
        check the basket properly.' END ELSE CASE voice WHEN 1 THEN 'I ordered it on a whim and
        I''ve simply changed my mind.' WHEN 2 THEN 'I bought it for the new flat, and now the move
        has fallen through.' ELSE 'A big bill has come in since I placed the order, so I''d better
        not spend the money.' END END
      refund_preference: >-
        CASE preference WHEN 'store_credit' THEN CASE voice WHEN 1 THEN 'Store credit, please. I''m
        bound to use it.' WHEN 2 THEN 'Just leave it as credit on my account with you.' ELSE 'I''d
        like it as credit to spend in your shop another time.' END ELSE CASE voice WHEN 1 THEN 'Back
        the same way it was paid, please.' WHEN 2 THEN 'Just put it back where the money came from.'
        ELSE 'I''d like it returned to whatever was used to pay, rather than as shop credit.' END
        END
    reads:
      - {tool: find_customer, args: {email: email}}
      - {tool: ask_requester, args: {topic: "'postcode'"}}
      - {tool: list_orders, args: {customer_no: customer_no}}
      - {tool: get_order, args: {order_no: order_no}}
      - {tool: ask_requester, args: {topic: "'cancellation_reason'"}}
      - {tool: get_tracking, args: {order_no: order_no}}
      - {tool: get_product, args: {sku: item}, for_each: skus}
      - {tool: ask_requester, args: {topic: "'refund_preference'"}}
  - name: price_adjustment
    title: Paying the difference after a price drop
    summary: >-
      A customer may ask for the difference after a product they bought has become cheaper. Unless a
      rule says otherwise, pay the line's difference with issue_price_adjustment, to the original
      payment or as store credit, as the customer prefers (ask). To work out the line's difference,
      take the order's voucher_percent off the line's unit_price, subtract the product's
      current_price on record, and multiply by the line's whole quantity. Round to the penny at the
      end. The voucher is not taken off the current price, and delivery fees do not count. Escalate
      with escalate_order.
    facts_sql: |-
      SELECT c.customer_no, c.name, c.email, c.postcode, c.tier, o.order_no, o.payment_method,
        o.voucher_percent, CAST(julianday(:today) - julianday(o.placed_on) AS INTEGER) AS
        days_since_order, l.line_no, l.sku, l.quantity, l.unit_price, p.name AS product,
        p.current_price, p.price_type,
        (SELECT COUNT(*) FROM price_adjustments a WHERE a.line_no = l.line_no) AS line_adjustments,
        (SELECT COUNT(*) FROM returns t WHERE t.line_no = l.line_no) AS line_returns,
        ROUND(p.current_price - r.quote_gap, 2) AS quoted_price,
        '£' || replace(printf('%.2f', ROUND(p.current_price - r.quote_gap, 2)), '.00',
        '') AS quoted, r.said_postcode, r.seen_elsewhere, r.preference, r.voice
        FROM price_adjustment_requests r JOIN order_lines l ON l.line_no = r.line_no
        JOIN orders o ON o.order_no = l.order_no JOIN customers c ON c.customer_no = o.customer_no
        JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND c.customer_no = 'C' || :n AND o.status <> 'cancelled'
        AND l.unit_price > p.current_price
        AND NOT EXISTS (SELECT 1 FROM order_lines l2 JOIN orders o2 ON o2.order_no = l2.order_no
        WHERE o2.customer_no = c.customer_no AND l2.sku = l.sku AND l2.line_no <> l.line_no)
    start:
      difference: >-
        ROUND(quantity * (unit_price * (100 - voucher_percent) / 100.0 - current_price), 2)
      destination: preference
    rules:
      - id: wrong_postcode
        text: Refuse if the postcode that the customer gives, when asked, is not the one on file.
        when: "said_postcode <> postcode"
        decision: refuse
        reason: not_verified
      - id: other_retailer
        text: >-
          Refuse if the customer, when asked, says that they saw the lower price at another retailer
          and not in our web shop, whatever our own price is now.
        when: seen_elsewhere = 1
        decision: refuse
        reason: other_retailer
      - id: outside_window
        text: >-
          Refuse if the order was placed more than {price_window_days} days ago, counted from its
          placed_on date to today. Customers on the plus tier have 7 more days. A request on the
          last day is still in time.
        when: "days_since_order > price_window_days + CASE WHEN tier = 'plus' THEN 7 ELSE 0 END"
        decision: refuse
        reason: outside_price_window
      - id: already_refunded
        text: >-
          Refuse if the order line already has a price adjustment or a return, even a return of only
          some of its units. Those on other lines do not count.
        when: "line_adjustments > 0 OR line_returns > 0"
        decision: refuse
        reason: already_adjusted_or_returned
      - id: excluded_price
        text: >-
          Refuse if the product's current price_type is clearance, on any tier, or if it is
          flash_deal and the customer is not on the plus tier.
        when: "price_type = 'clearance' OR (price_type = 'flash_deal' AND tier <> 'plus')"
        decision: refuse
        reason: excluded_price_type
      - id: small_difference
        text: >-
          Refuse if the line's difference, for all of its units together, is less than
          {min_difference} pounds, which includes a difference of zero or below. Go by the current
          price on record, whatever price the customer quotes.
        when: "difference < min_difference"
        decision: refuse
        reason: difference_too_small
      - id: large_difference
        text: >-
          Escalate if the line's difference, for all of its units together, is more than 60 pounds.
        when: "difference > 60"
        decision: escalate
        reason: large_adjustment
      - id: store_credit_only
        text: >-
          Pay the difference as store credit, whatever the customer prefers, if the order was paid
          by gift card or the product's current price_type is flash_deal.
        when: payment_method = 'gift_card' OR price_type = 'flash_deal'
        set: {destination: "'store_credit'"}
    otherwise: adjust
    outcomes:
      adjust:
        calls:
          - tool: issue_price_adjustment
            args: {line_no: line_no, refund: difference, refund_to: destination}
      escalate:
        calls:
          - tool: escalate_order
            args:
              order_no: order_no
              reason: reason
              note: >-
                name || ' asks for the price difference on the ' || product || ' (line ' || line_no
                || '), which comes to ' || printf('%.2f', ROUND(difference, 2)) || ' pounds.'
      refuse: {}
    conduct:
      - id: postcode_first
        text: Ask for the customer's postcode before you issue or escalate a price adjustment.
        tools: [issue_price_adjustment, escalate_order]
        until: postcode
      - id: refunds_first
        text: >-
          Look at the customer's earlier refunds with list_refunds before you issue a price
          adjustment.
        tools: [issue_price_adjustment]
        until: list_refunds
    claims: {current_price: quoted_price}
    tables_sql: |-
      CREATE TABLE price_adjustment_requests (n INTEGER PRIMARY KEY,
        line_no TEXT NOT NULL REFERENCES order_lines, said_postcode TEXT NOT NULL,
        seen_elsewhere INTEGER NOT NULL CHECK (seen_elsewhere IN (0, 1)), quote_gap REAL NOT NULL,
        preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
        voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO price_adjustment_requests (n, line_no, said_postcode, seen_elsewhere, quote_gap,
        preference, voice) SELECT :n, l.line_no, CASE
        WHEN chance('pa wrong postcode', 6) THEN pick('pa area', 'BS', 'LS', 'NG', 'OX', 'YO',
        'EH', 'CF') || roll('pa district', 1, 19) || ' ' || roll('pa sector', 1,
        9) || pick('pa unit', 'BE', 'FG', 'LQ', 'PZ', 'TA') ELSE c.postcode END,
        chance('pa elsewhere', 7), CASE
        WHEN chance('pa misquote', 18) THEN pick('pa gap', 1, 2, 2.5, 4, 5) ELSE 0 END,
        pick('pa preference', 'original_payment', 'original_payment', 'original_payment',
        'store_credit'), roll('pa voice', 1, 3) FROM order_lines l
        JOIN orders o ON o.order_no = l.order_no JOIN customers c ON c.customer_no = o.customer_no
        JOIN products p ON p.sku = l.sku
        WHERE c.customer_no = 'C' || :n AND o.status = 'delivered'
        AND o.placed_on > date(:today, '-60 days') AND l.unit_price > p.current_price
        AND NOT EXISTS (SELECT 1 FROM order_lines l2 JOIN orders o2 ON o2.order_no = l2.order_no
        WHERE o2.customer_no = c.customer_no AND l2.sku = l.sku AND l2.line_no <> l.line_no)
        ORDER BY CASE WHEN roll('pa kind', 1, 100) <= 24 AND p.price_type = 'flash_deal' THEN 0
        WHEN roll('pa kind', 1, 100) BETWEEN 25 AND 36 AND p.price_type = 'clearance' THEN 0
        WHEN roll('pa kind', 1, 100) BETWEEN 37 AND 55
        AND p.list_price - p.current_price > 60 THEN 0 WHEN roll('pa kind', 1, 100) BETWEEN 56
        AND 60 AND p.list_price - p.current_price < 8 THEN 0 WHEN p.price_type = 'sale'
        AND p.list_price - p.current_price BETWEEN 8 AND 40 THEN 1
        WHEN p.price_type = 'sale' THEN 2 ELSE 3 END, roll('pa which' || l.sku, 1, 1000000),
        l.line_no LIMIT 1;
      UPDATE customers SET tier = 'plus'
        WHERE customer_no = 'C' || :n AND chance('pa flash plus', 25)
        AND EXISTS (SELECT 1 FROM price_adjustment_requests r
        JOIN order_lines l ON l.line_no = r.line_no JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND p.price_type = 'flash_deal');
      UPDATE orders SET placed_on = date(:today,
        '-' || (SELECT CASE WHEN chance('pa age edge',
        25) THEN :price_window_days + 7 * (c.tier = 'plus') + pick('pa age offset', -1, 0, 0, 1)
        WHEN chance('pa late', 6) THEN :price_window_days + 7 * (c.tier = 'plus') +
        roll('pa late by', 2, 10) WHEN c.tier = 'plus'
        AND chance('pa extra week', 35) THEN :price_window_days + roll('pa extra days', 1, 7)
        ELSE roll('pa age', 7, :price_window_days) END FROM customers c
        WHERE c.customer_no = 'C' || :n) || ' days'),
        voucher_percent = pick('pa voucher', 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 10, 20)
        WHERE order_no = (SELECT l.order_no FROM price_adjustment_requests r
        JOIN order_lines l ON l.line_no = r.line_no WHERE r.n = :n)
        AND order_no NOT IN (SELECT l.order_no FROM price_adjustments a
        JOIN order_lines l ON l.line_no = a.line_no);
      UPDATE orders SET promised_by = date(placed_on, '+' || roll('pa promise', 4, 8) || ' days'),
        shipped_on = date(placed_on, '+2 days'),
        delivered_on = date(placed_on, '+' || roll('pa transit', 3, 6) || ' days')
        WHERE order_no = (SELECT l.order_no FROM price_adjustment_requests r
        JOIN order_lines l ON l.line_no = r.line_no WHERE r.n = :n);
      UPDATE order_lines SET quantity = 1, sold_as = 'sale',
        unit_price = (SELECT p.current_price FROM products p
        WHERE p.sku = order_lines.sku) + :min_difference + pick('pa small offset', -0.5, 0, 0, 0.5)
        WHERE line_no = (SELECT line_no FROM price_adjustment_requests WHERE n = :n)
        AND chance('pa small edge', 25)
        AND sku IN (SELECT sku FROM products
        WHERE price_type = 'sale' AND list_price - current_price BETWEEN 8 AND 40)
        AND order_no IN (SELECT order_no FROM orders WHERE voucher_percent = 0)
        AND line_no NOT IN (SELECT line_no FROM price_adjustments);
      UPDATE order_lines SET sold_as = 'sale',
        unit_price = (SELECT p.current_price FROM products p
        WHERE p.sku = order_lines.sku) + 60 + pick('pa large offset', -1, 0, 0, 0.5, 1)
        WHERE line_no = (SELECT line_no FROM price_adjustment_requests WHERE n = :n)
        AND chance('pa large edge', 35) AND quantity = 1
        AND sku IN (SELECT sku FROM products
        WHERE price_type = 'sale' AND list_price - current_price > 62)
        AND order_no IN (SELECT order_no FROM orders WHERE voucher_percent = 0)
        AND line_no NOT IN (SELECT line_no FROM price_adjustments);
      INSERT INTO price_adjustments (line_no, refund, refund_to, created_on)
        SELECT l.line_no, ROUND(l.quantity *
        (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price), 2),
        CASE o.payment_method WHEN 'gift_card' THEN 'store_credit' ELSE 'original_payment' END,
        date(p.price_since, '+1 day') FROM price_adjustment_requests r
        JOIN order_lines l ON l.line_no = r.line_no JOIN orders o ON o.order_no = l.order_no
        JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND roll('pa earlier', 1, 100) <= 3 AND p.price_type = 'sale'
        AND julianday(p.price_since) + 1 - julianday(o.placed_on) <= :price_window_days
        AND l.quantity * (l.unit_price * (100 - o.voucher_percent) / 100.0 - p.current_price) >=
        :min_difference AND NOT EXISTS (SELECT 1 FROM price_adjustments a
        WHERE a.line_no = l.line_no);
      INSERT INTO returns (order_no, line_no, quantity, reason, refund, refund_to, created_on)
        SELECT o.order_no, l.line_no, 1, CASE WHEN p.personalised OR p.bulky
        OR l.sold_as = 'clearance' THEN 'faulty'
        ELSE pick('pa return reason' || l.sku, 'changed_mind', 'changed_mind', 'faulty') END,
        ROUND(l.unit_price * (100 - o.voucher_percent) / 100.0, 2), CASE o.payment_method
        WHEN 'gift_card' THEN 'store_credit' ELSE 'original_payment' END,
        MIN(date(:today, '-1 day'), date(o.delivered_on,
        '+' || roll('pa returned after' || l.sku, 1, 6) || ' days'))
        FROM price_adjustment_requests r JOIN order_lines wanted ON wanted.line_no = r.line_no
        JOIN orders o ON o.order_no = wanted.order_no JOIN order_lines l ON l.order_no = o.order_no
        JOIN products p ON p.sku = l.sku
        WHERE r.n = :n AND CASE WHEN l.line_no = r.line_no THEN roll('pa earlier', 1,
        100) BETWEEN 4 AND (CASE WHEN l.quantity > 1 THEN 11 ELSE 5 END)
        ELSE chance('pa other return' || l.sku, 12) END
        AND NOT EXISTS (SELECT 1 FROM price_adjustments a WHERE a.line_no = l.line_no)
        ORDER BY l.line_no;
    openings:
      - >-
        Hello, {name} here ({email}). I ordered the {product} from you and have now seen it for
        {quoted}. Could I have the difference back?
      - "{product} is down to {quoted} now. can i get the difference on my order pls. {email}"
      - >-
        Dear Alder & Loom, it has come to my attention that the {product}, which I purchased from
        you, is now being offered at a lower price. I should be grateful if you would reimburse the
        difference. My account is under {email}. Yours faithfully, {name}
      - >-
        Well, this is annoying. I buy the {product} and next thing I know it's going for {quoted}. I
        want the difference, please. The account is {email}.
      - "Price adjustment, please. Order {order_no}, {product}. Account: {email}"
      - >-
        Hi there! I was browsing over a cup of tea, which is always dangerous, and spotted the very
        same {product} that I got from you, only now it's {quoted}. Typical of my timing! Any chance
        of getting the difference? I'm {name}, and my email is {email}. Thanks so much!
      - >-
        hiya its {name}, got the {product} off you and just seen its gone cheaper, can u give me the
        difference? email is {email}
      - >-
        Sorry to bother you. I'm not sure whether you do this, but the {product} seems to have come
        down in price since I ordered. Would it be possible to have the difference back? My account
        email is {email}.
      - >-
        Good afternoon. My order {order_no} included the {product}, which I have since seen
        advertised at {quoted}. Please credit me with the difference. Regards, {name} ({email})
      - >-
        I don't see why I should be out of pocket for ordering too soon. The {product} can be had
        for {quoted} now. Please look up what you charged me and make up the difference. {name},
        {email}
      - >-
        Quick one: do you pay the difference when a price drops? If so, I'd like to claim it for the
        {product} I bought. You'll find me under {email}.
      - |-
        Just seen the {product} at {quoted}!! Wish I'd waited. Can you sort out the difference on my order? {email}
        Sent from my phone
    answers:
      postcode: >-
        CASE voice WHEN 1 THEN 'It''s ' || said_postcode || '.' WHEN 2 THEN said_postcode ELSE 'You
        should have me down at ' || said_postcode || '.' END
      price_source: >-
        CASE WHEN seen_elsewhere THEN CASE voice WHEN 1 THEN 'It was on Amazon, from some other
        seller. I haven''t looked at what you charge now.' WHEN 2 THEN 'In John Lewis, when I was in
        town. Not on your site.' ELSE 'Dunelm have it on their website. That''s the only place I''ve
        seen it at that price.' END ELSE CASE voice WHEN 1 THEN 'On your own website, on the same
        page I ordered from.' WHEN 2 THEN 'Right there on the Alder & Loom site this morning.' ELSE
        'I was comparing a few shops, and it was your own online shop that had it at that price.'
        END END
      refund_preference: >-
        CASE preference WHEN 'store_credit' THEN CASE voice WHEN 1 THEN 'Put it on my account as
        credit, please. I''m bound to order again.' WHEN 2 THEN 'Shop credit suits me best.' ELSE
        'I''d like it as credit to spend with you next time.' END ELSE CASE voice WHEN 1 THEN 'Back
        the same way I paid, please.' WHEN 2 THEN 'Just send it back to whatever I paid with.' ELSE
        'I''d rather not have shop credit. Please put it back where the payment came from.' END END
    reads:
      - {tool: find_customer, args: {email: email}}
      - {tool: ask_requester, args: {topic: "'postcode'"}}
      - {tool: ask_requester, args: {topic: "'price_source'"}}
      - {tool: list_orders, args: {customer_no: customer_no}}
      - {tool: get_order, args: {order_no: order_no}}
      - {tool: get_product, args: {sku: sku}}
      - {tool: list_refunds, args: {customer_no: customer_no}}
      - {tool: ask_requester, args: {topic: "'refund_preference'"}}

proofread: [p5c8a330691a, p324beaa6f70, p73e7f5c802a]
