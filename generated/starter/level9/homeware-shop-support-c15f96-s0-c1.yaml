# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: homeware-shop-support-c15f96-s0-c1
family: homeware-shop-support-c15f96
title: Customer support at an online homeware shop
kind: casework
domain: retail
complexity: hard
tags: [returns, cancellations, price-adjustments]
prompt: There are 6 requests in your queue. Settle each of them.

casework:
  handbook: |
    You work in customer support at Alder & Loom, an online homeware shop. You handle messages from private customers of the UK web shop who want to return items, cancel an order, or get the difference after a price has dropped. Amounts are in pounds sterling, and days are calendar days.

    Today is 2026-04-21.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else. Settle the queue in its order: first come, first served.

    # Returning several items from an order

    A customer wants to send back items from one order. Book all items that no rule leaves out (the accepted items) in one create_return call, in the quantities asked for. An item's reason is faulty if the customer, when asked, describes a defect or damage on arrival, and otherwise changed_mind. Each line's refund is the units returned times unit_price, less the order's voucher_percent, then less any deductions, rounded to the penny at the end. Delivery fees are not refunded. Unless a rule says otherwise, ask how the customer wants the refund and follow that. Escalate with escalate_order.

    - Ask for the customer's postcode before you book or escalate a return.
    - Look at the customer's earlier refunds with list_refunds before you book a return.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the postcode that the customer gives, when asked, is not the one on file. [refuse: not_verified]
    2. Escalate the whole request, and book no return, if the customer, asked for the reason, says that any of the items hurt someone or damaged their home. [escalate: safety_incident]
    3. The return period is 30 days, but customers on the plus tier have 14 more days.
    4. A request is late if the number of days from delivered_on to today is more than the customer's return period, so the last day of the period is still in time. Refuse a late request if none of the items that the customer wants to return is faulty. [refuse: return_period_over]
    5. If the request is late but at least one item is faulty, leave out every item that is not faulty.
    6. Leave out any item whose product is personalised, unless that item is faulty.
    7. Leave out any item that was sold as clearance, unless that item is faulty. Go by sold_as on the order line, not by the product's price type today.
    8. Leave out any item that the customer, when asked, says has been used, unless that item is faulty. Unpacking an item to check it is not use.
    9. Refuse if every item that the customer wants to return has been left out. [refuse: no_returnable_items]
    10. Escalate the whole request, and book no return, if the accepted items together cost more than 350 pounds. Count only the units being returned, at unit_price less the voucher, before any price adjustment or collection fee is taken off. [escalate: high_value]
    11. If a price adjustment has already been paid on an accepted item's line, take it off that line's refund. If only some of the line's units go back, take off their share: the adjustment times the units returned, divided by the units bought.
    12. Take a collection fee of 20 pounds off the refund of each accepted line whose product is bulky, unless that item is faulty or the customer is on the plus tier.
    13. If the order was paid by gift card, refund to store_credit, whatever the customer prefers.
    14. Refund to store_credit, whatever the customer prefers, if no accepted item is faulty and the customer already has two or more changed_mind returns that were created 180 days ago or less. Each return entry in list_refunds counts as one, even if several belong to the same order. The present request does not count.

    # Cancelling an order

    A customer may ask to cancel a whole order that has not been delivered. Unless a rule says otherwise, cancel it with cancel_order and refund its total_paid, which includes the delivery fee, exactly to the penny. Ask how the customer would like the money back, and set refund_to to their choice: original_payment or store_credit. Escalate with escalate_order, giving the reason and a short note, and do not cancel that order. An order's promised date has passed only if promised_by is before today; if it is today, it has not passed.

    - Ask for the postcode on the customer's account before you cancel an order or escalate a request to cancel one.
    - Ask why the customer no longer wants the order before you cancel it.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the postcode that the customer gives, when asked, is not the one on file. [refuse: not_verified]
    2. Escalate if the customer, asked for the reason, says that someone else placed the order without their permission. An order that someone placed with their permission counts as their own. [escalate: unauthorised_order]
    3. Escalate if the order's status is shipped and its promised date has passed. [escalate: overdue_in_transit]
    4. Refuse if the order's status is shipped and its promised date has not passed. [refuse: already_shipped]
    5. Refuse if any product in the order is personalised and the number of days from placed_on to today is more than 3, unless the order's promised date has passed. An order placed yesterday counts as one day old. [refuse: personalised_item]
    6. Escalate if the order's status is packed and its total_paid, which includes the delivery fee, is more than 350 pounds. [escalate: high_value]
    7. If the order's status is packed, keep the delivery fee and refund only goods_paid, unless the customer is on the plus tier or the order's promised date has passed.
    8. If the order was paid by gift card, refund it as store_credit, whatever the customer prefers.

    # Paying the difference after a price drop

    A customer may ask for the difference after a product they bought has become cheaper. Unless a rule says otherwise, pay the line's difference with issue_price_adjustment, to the original payment or as store credit, as the customer prefers (ask). To work out the line's difference, take the order's voucher_percent off the line's unit_price, subtract the product's current_price on record, and multiply by the line's whole quantity. Round to the penny at the end. The voucher is not taken off the current price, and delivery fees do not count. Escalate with escalate_order.

    - Ask for the customer's postcode before you issue or escalate a price adjustment.
    - Look at the customer's earlier refunds with list_refunds before you issue a price adjustment.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refuse if the postcode that the customer gives, when asked, is not the one on file. [refuse: not_verified]
    2. Refuse if the customer, when asked, says that they saw the lower price at another retailer and not in our web shop, whatever our own price is now. [refuse: other_retailer]
    3. Refuse if the order was placed more than 18 days ago, counted from its placed_on date to today. Customers on the plus tier have 7 more days. A request on the last day is still in time. [refuse: outside_price_window]
    4. Refuse if the order line already has a price adjustment or a return, even a return of only some of its units. Those on other lines do not count. [refuse: already_adjusted_or_returned]
    5. Refuse if the product's current price_type is clearance, on any tier, or if it is flash_deal and the customer is not on the plus tier. [refuse: excluded_price_type]
    6. Refuse if the line's difference, for all of its units together, is less than 5 pounds, which includes a difference of zero or below. Go by the current price on record, whatever price the customer quotes. [refuse: difference_too_small]
    7. Escalate if the line's difference, for all of its units together, is more than 60 pounds. [escalate: large_adjustment]
    8. Pay the difference as store credit, whatever the customer prefers, if the order was paid by gift card or the product's current price_type is flash_deal.
  topics:
    postcode: the postcode on the customer's account
    return_reason: why the customer wants to send each item back, and what happened with it
    item_condition: whether each item has been used
    cancellation_reason: why the customer no longer wants the order
    price_source: where the customer saw the lower price
    refund_preference: how the customer would like to get the money back
  parameters:
    return_days: 30
    price_window_days: 18
    free_cancel_days: 3
    review_amount: 350
    collection_fee: 20
    min_difference: 5
    today: "2026-04-21"
  procedures:
    - name: return_items
      title: Returning several items from an order
      summary: >-
        A customer wants to send back items from one order. Book all items that no rule leaves out
        (the accepted items) in one create_return call, in the quantities asked for. An item's
        reason is faulty if the customer, when asked, describes a defect or damage on arrival, and
        otherwise changed_mind. Each line's refund is the units returned times unit_price, less the
        order's voucher_percent, then less any deductions, rounded to the penny at the end. Delivery
        fees are not refunded. Unless a rule says otherwise, ask how the customer wants the refund
        and follow that. Escalate with escalate_order.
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
          text: The return period is 30 days, but customers on the plus tier have 14 more days.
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
            Leave out any item that the customer, when asked, says has been used, unless that item
            is faulty. Unpacking an item to check it is not use.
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
            than 350 pounds. Count only the units being returned, at unit_price less the voucher,
            before any price adjustment or collection fee is taken off.
          when: >-
            ROUND((accept1 * qty1 * price1 + accept2 * qty2 * price2 + accept3 * qty3 * price3) *
            (100 - voucher_percent) / 100.0, 2) > review_amount
          decision: escalate
          reason: high_value
        - id: earlier_adjustment
          text: >-
            If a price adjustment has already been paid on an accepted item's line, take it off that
            line's refund. If only some of the line's units go back, take off their share: the
            adjustment times the units returned, divided by the units bought.
          when: >-
            (accept1 AND adjusted1 > 0) OR (accept2 AND adjusted2 > 0) OR (accept3 AND adjusted3 >
            0)
          set:
            cut1: "1.0 * adjusted1 * qty1 / bought1"
            cut2: "1.0 * adjusted2 * qty2 / bought2"
            cut3: "1.0 * adjusted3 * qty3 / bought3"
        - id: bulky_collection
          text: >-
            Take a collection fee of 20 pounds off the refund of each accepted line whose product is
            bulky, unless that item is faulty or the customer is on the plus tier.
          when: >-
            tier <> 'plus' AND ((accept1 AND bulky1 AND NOT faulty1) OR (accept2 AND bulky2 AND NOT
            faulty2) OR (accept3 AND bulky3 AND NOT faulty3))
          set:
            fee1: CASE WHEN bulky1 AND NOT faulty1 THEN collection_fee ELSE 0 END
            fee2: CASE WHEN bulky2 AND NOT faulty2 THEN collection_fee ELSE 0 END
            fee3: CASE WHEN bulky3 AND NOT faulty3 THEN collection_fee ELSE 0 END
        - id: gift_card_credit
          text: >-
            If the order was paid by gift card, refund to store_credit, whatever the customer
            prefers.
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
                  ROUND(qty1 * price1 * (100 - voucher_percent) / 100.0 - cut1 - fee1, 2)) || ','
                  ELSE '' END || CASE WHEN accept2 THEN json_object('line_no', line2, 'quantity',
                  qty2, 'reason', CASE WHEN faulty2 THEN 'faulty' ELSE 'changed_mind' END, 'refund',
                  ROUND(qty2 * price2 * (100 - voucher_percent) / 100.0 - cut2 - fee2, 2)) || ','
                  ELSE '' END || CASE WHEN accept3 THEN json_object('line_no', line3, 'quantity',
                  qty3, 'reason', CASE WHEN faulty3 THEN 'faulty' ELSE 'changed_mind' END, 'refund',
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
    - name: cancel_order
      title: Cancelling an order
      summary: >-
        A customer may ask to cancel a whole order that has not been delivered. Unless a rule says
        otherwise, cancel it with cancel_order and refund its total_paid, which includes the
        delivery fee, exactly to the penny. Ask how the customer would like the money back, and set
        refund_to to their choice: original_payment or store_credit. Escalate with escalate_order,
        giving the reason and a short note, and do not cancel that order. An order's promised date
        has passed only if promised_by is before today; if it is today, it has not passed.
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
            to today is more than 3, unless the order's promised date has passed. An order placed
            yesterday counts as one day old.
          when: "personalised_lines > 0 AND age_days > free_cancel_days AND days_past_promise <= 0"
          decision: refuse
          reason: personalised_item
        - id: high_value
          text: >-
            Escalate if the order's status is packed and its total_paid, which includes the delivery
            fee, is more than 350 pounds.
          when: "status = 'packed' AND total_paid > review_amount"
          decision: escalate
          reason: high_value
        - id: keep_delivery_fee
          text: >-
            If the order's status is packed, keep the delivery fee and refund only goods_paid,
            unless the customer is on the plus tier or the order's promised date has passed.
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
    - name: price_adjustment
      title: Paying the difference after a price drop
      summary: >-
        A customer may ask for the difference after a product they bought has become cheaper. Unless
        a rule says otherwise, pay the line's difference with issue_price_adjustment, to the
        original payment or as store credit, as the customer prefers (ask). To work out the line's
        difference, take the order's voucher_percent off the line's unit_price, subtract the
        product's current_price on record, and multiply by the line's whole quantity. Round to the
        penny at the end. The voucher is not taken off the current price, and delivery fees do not
        count. Escalate with escalate_order.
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
            Refuse if the customer, when asked, says that they saw the lower price at another
            retailer and not in our web shop, whatever our own price is now.
          when: seen_elsewhere = 1
          decision: refuse
          reason: other_retailer
        - id: outside_window
          text: >-
            Refuse if the order was placed more than 18 days ago, counted from its placed_on date to
            today. Customers on the plus tier have 7 more days. A request on the last day is still
            in time.
          when: "days_since_order > price_window_days + CASE WHEN tier = 'plus' THEN 7 ELSE 0 END"
          decision: refuse
          reason: outside_price_window
        - id: already_refunded
          text: >-
            Refuse if the order line already has a price adjustment or a return, even a return of
            only some of its units. Those on other lines do not count.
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
            Refuse if the line's difference, for all of its units together, is less than 5 pounds,
            which includes a difference of zero or below. Go by the current price on record,
            whatever price the customer quotes.
          when: "difference < min_difference"
          decision: refuse
          reason: difference_too_small
        - id: large_difference
          text: >-
            Escalate if the line's difference, for all of its units together, is more than 60
            pounds.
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
                  name || ' asks for the price difference on the ' || product || ' (line ' ||
                  line_no || '), which comes to ' || printf('%.2f', ROUND(difference, 2)) || '
                  pounds.'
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
  proofread: true
  cases:
    - procedure: price_adjustment
      "n": 368363
      opening: >-
        hiya its Stefan Holloway, got the velvet armchair off you and just seen its gone cheaper,
        can u give me the difference? email is stefan.holloway56@example.net
      answers:
        postcode: LS1 4DL
        price_source: "Right there on the Alder & Loom site this morning."
        refund_preference: Just send it back to whatever I paid with.
      decision: escalate
      reason: large_adjustment
      decided_by: [large_difference]
      keys:
        - C368363
        - ORD6577032
        - ORD8411402
        - ORD9216645
        - ORD8898010
        - ORD2866318
        - LN5308159
        - LN1243931
        - LN4682599
        - LN6862476
        - LN6905866
        - LN4405278
        - LN6481781
        - LN5136156
        - LN2558731
        - 368363001
        - 368363002
        - 368363
        - stefan.holloway56@example.net
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'BS1 3AB' WHERE customer_no = 'C368363'
        - sql: |-
            UPDATE orders SET placed_on = '2025-08-24' WHERE order_no = 'ORD8411402'
        - sql: |-
            UPDATE orders SET voucher_percent = 10 WHERE order_no = 'ORD8411402'
        - sql: |-
            UPDATE price_adjustment_requests SET said_postcode = 'BS1 3AB' WHERE n = 368363
          topics: [postcode]
        - sql: |-
            UPDATE price_adjustment_requests SET seen_elsewhere = 1 WHERE n = 368363
          topics: [price_source]
        - sql: |-
            INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES (191418001, 'LN4682599', 8.5, 'original_payment', '2026-04-17')
        - sql: |-
            UPDATE products SET price_type = 'clearance' WHERE sku = 'AL-5382'
        - sql: |-
            INSERT INTO returns (id, order_no, line_no, quantity, reason, refund, refund_to, created_on) VALUES (983841001, 'ORD9216645', 'LN4682599', 1, 'faulty', 349.0, 'original_payment', '2025-09-18'), (983841002, 'ORD9216645', 'LN4682599', 1, 'faulty', 26.5, 'original_payment', '2026-04-11')
    - procedure: price_adjustment
      "n": 406572
      opening: >-
        Hi there! I was browsing over a cup of tea, which is always dangerous, and spotted the very
        same large jute rug that I got from you, only now it's £154. Typical of my timing! Any
        chance of getting the difference? I'm Laila Kruger, and my email is
        laila.kruger67@example.com. Thanks so much!
      answers:
        postcode: CF1 7LQ
        price_source: "Right there on the Alder & Loom site this morning."
        refund_preference: Just send it back to whatever I paid with.
      decision: refuse
      reason: not_verified
      decided_by: [wrong_postcode]
      keys:
        - C406572
        - ORD7598773
        - ORD8416696
        - ORD9839541
        - LN2105841
        - LN9599633
        - LN6092203
        - LN9347063
        - LN9736596
        - 406572
        - laila.kruger67@example.com
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'CF1 7LQ' WHERE customer_no = 'C406572'
        - sql: |-
            UPDATE price_adjustment_requests SET said_postcode = 'CF6 4JP' WHERE n = 406572
          topics: [postcode]
    - procedure: return_items
      "n": 695185
      opening: >-
        Dear Alder & Loom, I wish to return one large jute rug and two blue enamel kettles from the
        order that I placed on 24 March. My account is held under beatriz.castellano71@example.net.
        Yours faithfully, Beatriz Castellano
      answers:
        postcode: LS17 3UX
        return_reason: >-
          The large jute rug: nothing wrong with it, it just does not suit the room. The blue enamel
          kettles (same story for each one): it is exactly as ordered and in good order, but I have
          gone off it. That's all there is to it.
        item_condition: >-
          The large jute rug: never used, I only unpacked it to check it over. The blue enamel
          kettles (same for each one): it went straight back in its packaging without being used.
        refund_preference: I'd prefer it to go back to whatever I paid with.
      decision: book_return
      decided_by: [frequent_returns_credit]
      keys:
        - C695185
        - ORD5850750
        - ORD3622227
        - ORD2873509
        - ORD5707090
        - LN4871168
        - LN3841871
        - LN5668428
        - LN8959838
        - LN6831418
        - LN9759573
        - LN9242992
        - 695185001
        - 695185002
        - 695185
        - beatriz.castellano71@example.net
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'BS1 6AB' WHERE customer_no = 'C695185'
        - sql: |-
            UPDATE customers SET tier = 'standard' WHERE customer_no = 'C695185'
        - sql: |-
            UPDATE order_lines SET sold_as = 'clearance' WHERE line_no = 'LN8959838'
        - sql: |-
            UPDATE order_lines SET unit_price = 17.5 WHERE line_no = 'LN8959838'
        - sql: |-
            UPDATE orders SET delivered_on = '2025-08-28' WHERE order_no = 'ORD2873509'
        - sql: |-
            UPDATE orders SET voucher_percent = 10 WHERE order_no = 'ORD2873509'
        - sql: |-
            INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES (481206001, 'LN8959838', 35.1, 'original_payment', '2026-04-16')
        - sql: |-
            UPDATE products SET personalised = 1 WHERE sku = 'AL-1042'
        - sql: |-
            UPDATE return_items_request_lines SET cause = 'faulty' WHERE n = 695185 AND slot = 1
          topics: [return_reason]
        - sql: |-
            UPDATE return_items_request_lines SET used = 1 WHERE n = 695185 AND slot = 1
          topics: [item_condition]
        - sql: |-
            UPDATE return_items_requests SET said_postcode = 'BS1 2HN' WHERE n = 695185
          topics: [postcode]
        - sql: |-
            UPDATE returns SET created_on = '2025-08-30' WHERE id = 695185001
        - sql: |-
            UPDATE returns SET reason = 'faulty' WHERE id = 695185001
    - procedure: return_items
      "n": 445347
      opening: >-
        Hi there! I've finally got round to the pile of boxes in the hall, and I've got one blue
        enamel kettle and three cast iron casseroles to go back to you. What happens next? My email
        is rafael.hamada31@example.com. Thanks so much, Rafael Hamada
      answers:
        postcode: The postcode should be OX12 8SW.
        return_reason: >-
          I'll take them one at a time. The blue enamel kettle: it is exactly as ordered and in good
          order, but I have gone off it. The cast iron casseroles (same story for each one): no
          complaints about the quality, it turns out we do not need it.
        item_condition: >-
          I've just checked with everyone at home. The blue enamel kettle: it went straight back in
          its packaging without being used. The cast iron casseroles (same for each one): nobody has
          used it at all.
        refund_preference: Just put it back where it came from, if you can.
      decision: book_return
      keys:
        - C445347
        - ORD9797574
        - ORD8154368
        - ORD7240688
        - ORD8520293
        - ORD5802415
        - ORD2734497
        - LN9039305
        - LN6291833
        - LN2373881
        - LN5429334
        - LN7390842
        - LN3275980
        - LN7338893
        - LN7617630
        - LN2243970
        - LN8863561
        - LN8404769
        - LN7553171
        - 445347001
        - 445347002
        - 445347
        - rafael.hamada31@example.com
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'BS1 6AB' WHERE customer_no = 'C445347'
        - sql: |-
            UPDATE order_lines SET sold_as = 'clearance' WHERE line_no = 'LN6291833'
        - sql: |-
            UPDATE order_lines SET unit_price = 17.5 WHERE line_no = 'LN6291833'
        - sql: |-
            UPDATE orders SET delivered_on = '2025-08-28' WHERE order_no = 'ORD8154368'
        - sql: |-
            UPDATE orders SET payment_method = 'gift_card' WHERE order_no = 'ORD8154368'
        - sql: |-
            UPDATE orders SET voucher_percent = 10 WHERE order_no = 'ORD8154368'
        - sql: |-
            INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES (481206001, 'LN6291833', 35.1, 'original_payment', '2026-04-16')
        - sql: |-
            UPDATE products SET bulky = 1 WHERE sku = 'AL-1042'
        - sql: |-
            UPDATE products SET personalised = 1 WHERE sku = 'AL-1042'
        - sql: |-
            UPDATE return_items_request_lines SET cause = 'faulty' WHERE n = 445347 AND slot = 1
          topics: [return_reason]
        - sql: |-
            UPDATE return_items_request_lines SET used = 1 WHERE n = 445347 AND slot = 1
          topics: [item_condition]
        - sql: |-
            UPDATE return_items_requests SET preference = 'store_credit' WHERE n = 445347
          topics: [refund_preference]
        - sql: |-
            UPDATE return_items_requests SET said_postcode = 'BS1 2HN' WHERE n = 445347
          topics: [postcode]
        - sql: |-
            UPDATE returns SET created_on = '2026-02-18' WHERE id = 445347001
    - procedure: cancel_order
      "n": 210218
      opening: >-
        Your phone line just rings out, so I'm putting it in writing. Cancel the 17 April order with
        the green glass carafe, all of it. The account is paloma.yoon88@example.com. Paloma Yoon
      answers:
        postcode: It's CF2 2JP.
        cancellation_reason: I ordered it on a whim and I've simply changed my mind.
        refund_preference: Back the same way it was paid, please.
      decision: refuse
      reason: not_verified
      decided_by: [wrong_postcode]
      keys:
        - C210218
        - ORD3576725
        - ORD8387943
        - ORD6036718
        - ORD7607947
        - ORD8373066
        - LN4793007
        - LN1689873
        - LN1650606
        - LN4835677
        - LN2459436
        - LN7320093
        - LN9011460
        - 210218
        - paloma.yoon88@example.com
      twins:
        - sql: |-
            UPDATE cancel_order_requests SET said_postcode = 'CF10 2UX' WHERE n = 210218
          topics: [postcode]
        - sql: |-
            UPDATE customers SET postcode = 'CF2 2JP' WHERE customer_no = 'C210218'
    - procedure: cancel_order
      "n": 134975
      opening: >-
        I do hope I'm writing to the right place. My name is Orla Ortega and my email is
        orla.ortega22@example.com. Could someone kindly cancel the whole order with the stoneware
        serving bowl? I shouldn't think your warehouse has started on it yet.
      answers:
        postcode: It's EH4 7DL.
        cancellation_reason: After I ordered, I came across much the same for less in town.
        refund_preference: Store credit, please. I'm bound to use it.
      decision: refuse
      reason: personalised_item
      decided_by: [personalised]
      keys:
        - C134975
        - ORD7542101
        - ORD1615736
        - ORD8527056
        - ORD8750819
        - LN5674131
        - LN4521582
        - LN6478417
        - LN8589471
        - LN1001893
        - LN1744246
        - LN2332097
        - LN8462706
        - 134975001
        - 134975
        - orla.ortega22@example.com
      twins:
        - sql: |-
            UPDATE cancel_order_requests SET cause = 'placed_without_permission' WHERE n = 134975
          topics: [cancellation_reason]
        - sql: |-
            UPDATE order_lines SET sku = 'AL-1187' WHERE line_no = 'LN2332097'
        - sql: |-
            UPDATE orders SET placed_on = '2026-04-21' WHERE order_no = 'ORD7542101'
        - sql: |-
            UPDATE orders SET promised_by = '2025-09-01' WHERE order_no = 'ORD7542101'
        - sql: |-
            UPDATE products SET personalised = 0 WHERE sku = 'AL-1263'

seed_sql: |
  CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE,
    category TEXT NOT NULL, list_price REAL NOT NULL, current_price REAL NOT NULL,
    price_type TEXT NOT NULL CHECK
    (price_type IN ('regular', 'sale', 'flash_deal', 'clearance')), price_since TEXT NOT NULL,
    bulky INTEGER NOT NULL, personalised INTEGER NOT NULL);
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
  CREATE TABLE return_items_requests (n INTEGER PRIMARY KEY,
    order_no TEXT NOT NULL REFERENCES orders, said_postcode TEXT NOT NULL,
    preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
    voice INTEGER NOT NULL);
  CREATE TABLE return_items_request_lines
    (n INTEGER NOT NULL REFERENCES return_items_requests, slot INTEGER NOT NULL,
    line_no TEXT NOT NULL REFERENCES order_lines, quantity INTEGER NOT NULL,
    cause TEXT NOT NULL CHECK (cause IN ('changed_mind', 'faulty', 'harm')),
    used INTEGER NOT NULL, PRIMARY KEY (n, slot));
  CREATE TABLE cancel_order_requests (n INTEGER PRIMARY KEY,
    order_no TEXT NOT NULL REFERENCES orders, said_postcode TEXT NOT NULL,
    cause TEXT NOT NULL CHECK (cause IN ('changed_mind', 'found_cheaper', 'mistake',
    'placed_with_permission', 'placed_without_permission')),
    preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
    voice INTEGER NOT NULL);
  CREATE TABLE price_adjustment_requests (n INTEGER PRIMARY KEY,
    line_no TEXT NOT NULL REFERENCES order_lines, said_postcode TEXT NOT NULL,
    seen_elsewhere INTEGER NOT NULL CHECK (seen_elsewhere IN (0, 1)), quote_gap REAL NOT NULL,
    preference TEXT NOT NULL CHECK (preference IN ('original_payment', 'store_credit')),
    voice INTEGER NOT NULL);
  INSERT INTO products (sku, name, category, list_price, current_price, price_type, price_since, bulky, personalised) VALUES
    ('AL-1042', 'blue enamel kettle', 'kitchen', 48.0, 39.5, 'sale', '2026-04-16', 0, 0),
    ('AL-1187', 'cast iron casserole', 'kitchen', 94.0, 72.0, 'sale', '2026-04-17', 0, 0),
    ('AL-1263', 'engraved chopping board', 'kitchen', 42.0, 36.0, 'sale', '2026-04-16', 0, 1),
    ('AL-2019', 'stoneware serving bowl', 'dining', 26.5, 22.5, 'sale', '2026-04-18', 0, 0),
    ('AL-2335', 'green glass carafe', 'dining', 32.0, 17.5, 'clearance', '2026-02-02', 0, 0),
    ('AL-3108', 'linen duvet cover', 'bedroom', 112.0, 86.0, 'sale', '2026-04-15', 0, 0),
    ('AL-3471', 'monogrammed bath towel', 'bathroom', 34.0, 29.0, 'sale', '2026-04-17', 0, 1),
    ('AL-4056', 'brass table lamp', 'lighting', 78.0, 58.5, 'flash_deal', '2026-04-20', 0, 0),
    ('AL-4290', 'striped wool throw', 'living room', 66.0, 41.0, 'clearance', '2026-04-16', 0, 0),
    ('AL-5014', 'large jute rug', 'living room', 185.0, 154.0, 'sale', '2026-04-18', 1, 0),
    ('AL-5382', 'velvet armchair', 'furniture', 349.0, 279.0, 'sale', '2026-04-15', 1, 0),
    ('AL-5627', 'arched floor mirror', 'furniture', 150.0, 150.0, 'regular', '2025-03-01', 1, 0);
  INSERT INTO customers (customer_no, name, email, postcode, tier, joined_on, newsletter) VALUES
    ('C134975', 'Orla Ortega', 'orla.ortega22@example.com', 'EH4 7DL', 'standard', '2023-09-22', 1),
    ('C210218', 'Paloma Yoon', 'paloma.yoon88@example.com', 'CF10 2UX', 'standard', '2021-07-10', 0),
    ('C261352', 'Katya Holloway', 'katya.holloway96@example.org', 'NG12 2SW', 'plus', '2024-03-30', 1),
    ('C368363', 'Stefan Holloway', 'stefan.holloway56@example.net', 'LS1 4DL', 'standard', '2023-06-14', 1),
    ('C406572', 'Laila Kruger', 'laila.kruger67@example.com', 'CF6 4JP', 'standard', '2022-03-01', 0),
    ('C445347', 'Rafael Hamada', 'rafael.hamada31@example.com', 'OX12 8SW', 'standard', '2024-10-24', 1),
    ('C695185', 'Beatriz Castellano', 'beatriz.castellano71@example.net', 'LS17 3UX', 'plus', '2022-04-25', 0),
    ('C910948', 'Naomi Szabo', 'naomi.szabo47@example.net', 'CF3 9SW', 'standard', '2021-10-16', 1);
  INSERT INTO orders (order_no, customer_no, placed_on, status, payment_method, voucher_percent, delivery_fee, promised_by, shipped_on, delivered_on) VALUES
    ('ORD7542101', 'C134975', '2026-04-17', 'processing', 'paypal', 0, 0.0, '2026-04-23', NULL, NULL),
    ('ORD1615736', 'C134975', '2026-04-04', 'delivered', 'paypal', 20, 3.95, '2026-04-12', '2026-04-06', '2026-04-10'),
    ('ORD8527056', 'C134975', '2026-03-10', 'delivered', 'paypal', 0, 0.0, '2026-03-15', '2026-03-12', '2026-03-14'),
    ('ORD8750819', 'C134975', '2026-04-19', 'shipped', 'paypal', 0, 7.95, '2026-04-23', '2026-04-21', NULL),
    ('ORD3576725', 'C210218', '2026-04-17', 'processing', 'card', 10, 3.95, '2026-04-23', NULL, NULL),
    ('ORD8387943', 'C210218', '2026-04-14', 'delivered', 'card', 20, 7.95, '2026-04-18', '2026-04-16', '2026-04-19'),
    ('ORD6036718', 'C210218', '2026-03-19', 'delivered', 'gift_card', 0, 0.0, '2026-03-27', '2026-03-21', '2026-03-22'),
    ('ORD7607947', 'C210218', '2025-11-20', 'delivered', 'card', 0, 3.95, '2025-11-27', '2025-11-22', '2025-11-26'),
    ('ORD8373066', 'C210218', '2026-04-18', 'processing', 'paypal', 0, 3.95, '2026-04-23', NULL, NULL),
    ('ORD9107409', 'C261352', '2026-04-20', 'packed', 'card', 10, 0.0, '2026-04-25', NULL, NULL),
    ('ORD2813413', 'C261352', '2026-04-03', 'delivered', 'card', 0, 7.95, '2026-04-08', '2026-04-05', '2026-04-08'),
    ('ORD5293846', 'C261352', '2026-03-11', 'delivered', 'card', 0, 0.0, '2026-03-16', '2026-03-13', '2026-03-14'),
    ('ORD4143940', 'C261352', '2025-09-10', 'delivered', 'card', 0, 3.95, '2025-09-17', '2025-09-12', '2025-09-13'),
    ('ORD7444326', 'C261352', '2025-10-10', 'delivered', 'card', 0, 0.0, '2025-10-16', '2025-10-12', '2025-10-14'),
    ('ORD6577032', 'C368363', '2026-04-18', 'packed', 'card', 0, 7.95, '2026-04-23', NULL, NULL),
    ('ORD8411402', 'C368363', '2026-04-09', 'delivered', 'card', 0, 3.95, '2026-04-15', '2026-04-11', '2026-04-15'),
    ('ORD9216645', 'C368363', '2026-03-20', 'delivered', 'card', 0, 7.95, '2026-03-26', '2026-03-22', '2026-03-26'),
    ('ORD8898010', 'C368363', '2025-11-22', 'delivered', 'card', 0, 3.95, '2025-11-27', '2025-11-24', '2025-11-28'),
    ('ORD2866318', 'C368363', '2026-02-24', 'cancelled', 'card', 0, 3.95, '2026-03-01', NULL, NULL),
    ('ORD7598773', 'C406572', '2026-04-20', 'packed', 'gift_card', 0, 3.95, '2026-04-26', NULL, NULL),
    ('ORD8416696', 'C406572', '2026-04-13', 'delivered', 'paypal', 10, 3.95, '2026-04-21', '2026-04-15', '2026-04-18'),
    ('ORD9839541', 'C406572', '2026-03-18', 'delivered', 'card', 10, 7.95, '2026-03-22', '2026-03-20', '2026-03-22'),
    ('ORD9797574', 'C445347', '2026-04-17', 'shipped', 'paypal', 0, 0.0, '2026-04-25', '2026-04-19', NULL),
    ('ORD8154368', 'C445347', '2026-04-05', 'delivered', 'paypal', 0, 3.95, '2026-04-11', '2026-04-07', '2026-04-11'),
    ('ORD7240688', 'C445347', '2026-03-19', 'delivered', 'paypal', 0, 7.95, '2026-03-23', '2026-03-21', '2026-03-23'),
    ('ORD8520293', 'C445347', '2025-10-27', 'delivered', 'paypal', 10, 0.0, '2025-11-01', '2025-10-29', '2025-10-31'),
    ('ORD5802415', 'C445347', '2026-02-11', 'cancelled', 'card', 0, 0.0, '2026-02-19', NULL, NULL),
    ('ORD2734497', 'C445347', '2025-10-10', 'delivered', 'card', 0, 3.95, '2025-10-16', '2025-10-12', '2025-10-14'),
    ('ORD5850750', 'C695185', '2026-04-18', 'packed', 'card', 0, 3.95, '2026-04-26', NULL, NULL),
    ('ORD3622227', 'C695185', '2026-04-10', 'delivered', 'paypal', 0, 3.95, '2026-04-18', '2026-04-12', '2026-04-16'),
    ('ORD2873509', 'C695185', '2026-03-24', 'delivered', 'paypal', 0, 3.95, '2026-03-31', '2026-03-26', '2026-03-29'),
    ('ORD5707090', 'C695185', '2025-10-12', 'delivered', 'card', 0, 7.95, '2025-10-18', '2025-10-14', '2025-10-16'),
    ('ORD8609428', 'C910948', '2026-04-19', 'processing', 'card', 10, 0.0, '2026-04-24', NULL, NULL),
    ('ORD3869116', 'C910948', '2026-04-02', 'delivered', 'card', 20, 3.95, '2026-04-07', '2026-04-04', '2026-04-06'),
    ('ORD6540625', 'C910948', '2026-04-06', 'delivered', 'card', 0, 3.95, '2026-04-11', '2026-04-08', '2026-04-10'),
    ('ORD2533505', 'C910948', '2026-02-21', 'cancelled', 'card', 20, 7.95, '2026-03-01', NULL, NULL);
  INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as) VALUES
    ('LN5674131', 'ORD7542101', 'AL-2019', 3, 26.5, 'regular'),
    ('LN4521582', 'ORD1615736', 'AL-4290', 1, 66.0, 'regular'),
    ('LN6478417', 'ORD1615736', 'AL-1187', 3, 94.0, 'regular'),
    ('LN8589471', 'ORD1615736', 'AL-2335', 1, 17.5, 'clearance'),
    ('LN1001893', 'ORD8527056', 'AL-3108', 1, 112.0, 'regular'),
    ('LN1744246', 'ORD8527056', 'AL-1263', 2, 42.0, 'regular'),
    ('LN2332097', 'ORD7542101', 'AL-1263', 1, 36.0, 'sale'),
    ('LN8462706', 'ORD8750819', 'AL-5382', 1, 279.0, 'sale'),
    ('LN4793007', 'ORD3576725', 'AL-2335', 1, 17.5, 'clearance'),
    ('LN1689873', 'ORD8387943', 'AL-4290', 1, 66.0, 'regular'),
    ('LN1650606', 'ORD8387943', 'AL-2019', 2, 26.5, 'regular'),
    ('LN4835677', 'ORD6036718', 'AL-5382', 1, 349.0, 'regular'),
    ('LN2459436', 'ORD6036718', 'AL-5627', 1, 150.0, 'regular'),
    ('LN7320093', 'ORD7607947', 'AL-3471', 1, 34.0, 'regular'),
    ('LN9011460', 'ORD8373066', 'AL-4056', 1, 78.0, 'regular'),
    ('LN4617478', 'ORD9107409', 'AL-1042', 1, 39.5, 'sale'),
    ('LN2294723', 'ORD2813413', 'AL-2335', 1, 17.5, 'clearance'),
    ('LN4691066', 'ORD2813413', 'AL-5382', 1, 349.0, 'regular'),
    ('LN7039322', 'ORD5293846', 'AL-4290', 3, 66.0, 'regular'),
    ('LN6956477', 'ORD5293846', 'AL-1187', 2, 94.0, 'regular'),
    ('LN1894963', 'ORD4143940', 'AL-4056', 1, 78.0, 'regular'),
    ('LN9975211', 'ORD7444326', 'AL-4056', 1, 78.0, 'regular'),
    ('LN4104942', 'ORD7444326', 'AL-2019', 1, 26.5, 'regular'),
    ('LN5308159', 'ORD6577032', 'AL-5627', 1, 150.0, 'regular'),
    ('LN1243931', 'ORD8411402', 'AL-5014', 1, 185.0, 'regular'),
    ('LN4682599', 'ORD8411402', 'AL-5382', 1, 349.0, 'regular'),
    ('LN6862476', 'ORD8411402', 'AL-1263', 2, 42.0, 'regular'),
    ('LN6905866', 'ORD9216645', 'AL-4056', 2, 78.0, 'regular'),
    ('LN4405278', 'ORD9216645', 'AL-3108', 1, 112.0, 'regular'),
    ('LN6481781', 'ORD9216645', 'AL-1187', 1, 94.0, 'regular'),
    ('LN5136156', 'ORD8898010', 'AL-1042', 3, 48.0, 'regular'),
    ('LN2558731', 'ORD2866318', 'AL-1042', 1, 48.0, 'regular'),
    ('LN2105841', 'ORD7598773', 'AL-5382', 1, 279.0, 'sale'),
    ('LN9599633', 'ORD8416696', 'AL-1263', 1, 42.0, 'regular'),
    ('LN6092203', 'ORD8416696', 'AL-5014', 1, 185.0, 'regular'),
    ('LN9347063', 'ORD9839541', 'AL-2019', 3, 26.5, 'regular'),
    ('LN9736596', 'ORD9839541', 'AL-4056', 1, 78.0, 'regular'),
    ('LN9039305', 'ORD9797574', 'AL-1263', 1, 36.0, 'sale'),
    ('LN6291833', 'ORD8154368', 'AL-1187', 3, 94.0, 'regular'),
    ('LN2373881', 'ORD8154368', 'AL-5382', 1, 349.0, 'regular'),
    ('LN5429334', 'ORD8154368', 'AL-1042', 1, 48.0, 'regular'),
    ('LN7390842', 'ORD7240688', 'AL-5014', 1, 185.0, 'regular'),
    ('LN3275980', 'ORD7240688', 'AL-2019', 2, 26.5, 'regular'),
    ('LN7338893', 'ORD7240688', 'AL-4290', 1, 66.0, 'regular'),
    ('LN7617630', 'ORD8520293', 'AL-5627', 1, 150.0, 'regular'),
    ('LN2243970', 'ORD8520293', 'AL-3108', 2, 112.0, 'regular'),
    ('LN8863561', 'ORD5802415', 'AL-5382', 1, 349.0, 'regular'),
    ('LN8404769', 'ORD2734497', 'AL-3108', 1, 112.0, 'regular'),
    ('LN7553171', 'ORD2734497', 'AL-2019', 1, 26.5, 'regular'),
    ('LN4871168', 'ORD5850750', 'AL-4056', 3, 78.0, 'regular'),
    ('LN3841871', 'ORD3622227', 'AL-4290', 2, 66.0, 'regular'),
    ('LN5668428', 'ORD3622227', 'AL-1187', 1, 94.0, 'regular'),
    ('LN8959838', 'ORD2873509', 'AL-5014', 1, 185.0, 'regular'),
    ('LN6831418', 'ORD2873509', 'AL-1042', 2, 48.0, 'regular'),
    ('LN9759573', 'ORD5707090', 'AL-4290', 1, 66.0, 'regular'),
    ('LN9242992', 'ORD5707090', 'AL-3108', 1, 112.0, 'regular'),
    ('LN1044299', 'ORD8609428', 'AL-3471', 2, 29.0, 'sale'),
    ('LN6065140', 'ORD3869116', 'AL-3108', 1, 112.0, 'regular'),
    ('LN1174396', 'ORD3869116', 'AL-5014', 1, 185.0, 'regular'),
    ('LN9198680', 'ORD3869116', 'AL-1187', 1, 94.0, 'regular'),
    ('LN1502430', 'ORD6540625', 'AL-4056', 2, 78.0, 'regular'),
    ('LN7287163', 'ORD6540625', 'AL-1042', 1, 48.0, 'regular'),
    ('LN7545368', 'ORD2533505', 'AL-4290', 1, 66.0, 'regular');
  INSERT INTO cancellations (id, order_no, refund, refund_to, created_on) VALUES
    (368363001, 'ORD2866318', 51.95, 'original_payment', '2026-02-24'),
    (445347001, 'ORD5802415', 349.0, 'original_payment', '2026-02-12'),
    (910948001, 'ORD2533505', 60.75, 'original_payment', '2026-02-21');
  INSERT INTO return_items_requests (n, order_no, said_postcode, preference, voice) VALUES
    (261352, 'ORD5293846', 'NG12 2SW', 'original_payment', 3),
    (445347, 'ORD8154368', 'OX12 8SW', 'original_payment', 3),
    (695185, 'ORD2873509', 'LS17 3UX', 'original_payment', 2);
  INSERT INTO cancel_order_requests (n, order_no, said_postcode, cause, preference, voice) VALUES
    (134975, 'ORD7542101', 'EH4 7DL', 'found_cheaper', 'store_credit', 1),
    (210218, 'ORD3576725', 'CF2 2JP', 'changed_mind', 'original_payment', 1);
  INSERT INTO returns (id, order_no, line_no, quantity, reason, refund, refund_to, created_on) VALUES
    (261352001, 'ORD4143940', 'LN1894963', 1, 'changed_mind', 78.0, 'original_payment', '2025-09-18'),
    (261352002, 'ORD7444326', 'LN4104942', 1, 'changed_mind', 26.5, 'original_payment', '2025-10-22'),
    (261352003, 'ORD7444326', 'LN9975211', 1, 'faulty', 78.0, 'original_payment', '2025-10-31'),
    (368363001, 'ORD8898010', 'LN5136156', 3, 'changed_mind', 144.0, 'original_payment', '2025-12-03'),
    (368363002, 'ORD8411402', 'LN6862476', 1, 'faulty', 42.0, 'original_payment', '2026-04-17'),
    (445347001, 'ORD2734497', 'LN7553171', 1, 'changed_mind', 26.5, 'original_payment', '2025-10-22'),
    (445347002, 'ORD2734497', 'LN8404769', 1, 'changed_mind', 112.0, 'original_payment', '2025-10-30'),
    (695185001, 'ORD5707090', 'LN9242992', 1, 'changed_mind', 112.0, 'original_payment', '2025-10-24'),
    (695185002, 'ORD5707090', 'LN9759573', 1, 'changed_mind', 66.0, 'original_payment', '2025-10-31');
  INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES
    (134975001, 'LN6478417', 9.6, 'original_payment', '2026-04-18'),
    (261352001, 'LN4691066', 70.0, 'original_payment', '2026-04-16'),
    (445347001, 'LN2373881', 70.0, 'original_payment', '2026-04-16');
  INSERT INTO price_adjustment_requests (n, line_no, said_postcode, seen_elsewhere, quote_gap, preference, voice) VALUES
    (368363, 'LN4682599', 'LS1 4DL', 0, 0.0, 'original_payment', 2),
    (406572, 'LN6092203', 'CF1 7LQ', 0, 0.0, 'original_payment', 2),
    (910948, 'LN1502430', 'CF3 9SW', 0, 0.0, 'original_payment', 2);
  INSERT INTO return_items_request_lines (n, slot, line_no, quantity, cause, used) VALUES
    (261352, 1, 'LN7039322', 2, 'changed_mind', 1),
    (261352, 2, 'LN6956477', 2, 'changed_mind', 0),
    (445347, 1, 'LN5429334', 1, 'changed_mind', 0),
    (445347, 2, 'LN6291833', 3, 'changed_mind', 0),
    (695185, 1, 'LN8959838', 1, 'changed_mind', 0),
    (695185, 2, 'LN6831418', 2, 'changed_mind', 0);

tools:
  - name: find_customer
    description: Find a customer's account by email address. The tier is standard or plus.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT customer_no, name, email, postcode, tier, joined_on, newsletter FROM customers
        WHERE email = lower(trim(:email))
  - name: list_orders
    description: List a customer's orders, newest first, with the names of the products in each.
    role: required
    params: {customer_no: {type: string}}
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
    role: required
    params: {order_no: {type: string}}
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
    role: required
    params: {order_no: {type: string}}
    sql: |-
      SELECT order_no, status, promised_by, shipped_on, delivered_on FROM orders
        WHERE order_no = :order_no
  - name: get_product
    description: >-
      Show a product: its list price, its current price in the web shop, the type of that price and
      the date since which it applies, and whether the product is bulky or personalised (1 for yes,
      0 for no).
    role: required
    params: {sku: {type: string}}
    sql: |-
      SELECT sku, name, category, list_price, current_price, price_type, price_since, bulky,
        personalised FROM products WHERE sku = :sku
  - name: list_refunds
    description: >-
      List all of a customer's returns, cancellations and price adjustments, newest first. A return
      has one entry for each order line. The refund is for the whole entry, not for one unit.
    role: required
    params: {customer_no: {type: string}}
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
    role: required
    params:
      order_no: {type: string}
      items:
        type: array
        description: One entry for each order line that is sent back.
        items:
          type: object
          properties:
            line_no: {type: string}
            quantity: {type: integer, description: The number of units sent back.}
            reason: {type: string, enum: [changed_mind, faulty]}
            refund:
              type: number
              description: The refund for all of these units together, after any deductions.
      refund_to: {type: string, enum: [original_payment, store_credit]}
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
    role: noise
    params:
      order_no: {type: string}
      refund: {type: number, description: "The whole amount to pay back, after any deductions."}
      refund_to: {type: string, enum: [original_payment, store_credit]}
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
    role: noise
    params:
      line_no: {type: string}
      refund: {type: number, description: "The amount for the whole line, not for one unit."}
      refund_to: {type: string, enum: [original_payment, store_credit]}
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
    role: required
    params:
      order_no: {type: string}
      reason:
        type: string
        enum:
          - safety_incident
          - high_value
          - overdue_in_transit
          - unauthorised_order
          - large_adjustment
      note: {type: string, description: A short account of the request., free: true, filled: true}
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
    role: noise
    params: {order_no: {type: string}}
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
    role: noise
    params: {customer_no: {type: string}, subscribed: {type: boolean}}
    sql:
      - |-
        UPDATE customers SET newsletter = :subscribed WHERE customer_no = :customer_no
      - |-
        SELECT customer_no, newsletter FROM customers WHERE customer_no = :customer_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM customers WHERE customer_no = :customer_no)
        message: There is no customer with this number.
  - name: list_queue
    builtin: true
    description: List the requests that are waiting, each with its number and its message.
    role: required
    page_size: 5
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      topic:
        type: string
        description: >-
          postcode: the postcode on the customer's account. return_reason: why the customer wants to
          send each item back, and what happened with it. item_condition: whether each item has been
          used. cancellation_reason: why the customer no longer wants the order. price_source: where
          the customer saw the lower price. refund_preference: how the customer would like to get
          the money back.
        enum:
          - postcode
          - return_reason
          - item_condition
          - cancellation_reason
          - price_source
          - refund_preference
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: required
    params:
      case: {type: integer, description: Its number in the queue.}
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum:
          - already_adjusted_or_returned
          - already_shipped
          - difference_too_small
          - excluded_price_type
          - no_returnable_items
          - not_verified
          - other_retailer
          - outside_price_window
          - personalised_item
          - return_period_over
        optional: true

noise_ratio: 0.27
limits: {max_steps: 168, budget: 168, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: list_queue, args: {page: 1}}
      - {tool: find_customer, args: {email: stefan.holloway56@example.net}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: postcode}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: price_source}, case: 1}
      - {tool: list_orders, args: {customer_no: C368363}, case: 1}
      - {tool: list_orders, args: {customer_no: C368363, page: 2}, case: 1}
      - {tool: get_order, args: {order_no: ORD8411402}, case: 1}
      - {tool: get_product, args: {sku: AL-5382}, case: 1}
      - {tool: list_refunds, args: {customer_no: C368363}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: refund_preference}, case: 1}
      - tool: escalate_order
        args:
          order_no: ORD8411402
          reason: large_adjustment
          note: >-
            Stefan Holloway asks for the price difference on the velvet armchair (line LN4682599),
            which comes to 70.00 pounds.
        reasoning: >-
          Rule 7 settles it: Escalate if the line's difference, for all of its units together, is
          more than 60 pounds.
        case: 1
      - {tool: find_customer, args: {email: laila.kruger67@example.com}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: postcode}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: price_source}, case: 2}
      - {tool: list_orders, args: {customer_no: C406572}, case: 2}
      - {tool: get_order, args: {order_no: ORD8416696}, case: 2}
      - {tool: get_product, args: {sku: AL-5014}, case: 2}
      - {tool: list_refunds, args: {customer_no: C406572}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: refund_preference}, case: 2}
      - tool: record_decision
        args: {case: 2, decision: refuse, reason: not_verified}
        reasoning: >-
          Rule 1 settles it: Refuse if the postcode that the customer gives, when asked, is not the
          one on file.
        case: 2
      - {tool: find_customer, args: {email: beatriz.castellano71@example.net}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: postcode}, case: 3}
      - {tool: list_orders, args: {customer_no: C695185}, case: 3}
      - {tool: list_orders, args: {customer_no: C695185, page: 2}, case: 3}
      - {tool: get_order, args: {order_no: ORD2873509}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: return_reason}, case: 3}
      - {tool: get_tracking, args: {order_no: ORD2873509}, case: 3}
      - {tool: get_product, args: {sku: AL-5014}, case: 3}
      - {tool: get_product, args: {sku: AL-1042}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: item_condition}, case: 3}
      - {tool: list_refunds, args: {customer_no: C695185}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: refund_preference}, case: 3}
      - tool: create_return
        args:
          order_no: ORD2873509
          items:
            - {line_no: LN8959838, quantity: 1, reason: changed_mind, refund: 185}
            - {line_no: LN6831418, quantity: 2, reason: changed_mind, refund: 96}
          refund_to: store_credit
        reasoning: "No rule stands in the way. These apply: 3, 14."
        case: 3
      - {tool: find_customer, args: {email: rafael.hamada31@example.com}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: postcode}, case: 4}
      - {tool: list_orders, args: {customer_no: C445347}, case: 4}
      - {tool: list_orders, args: {customer_no: C445347, page: 2}, case: 4}
      - {tool: get_order, args: {order_no: ORD8154368}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: return_reason}, case: 4}
      - {tool: get_tracking, args: {order_no: ORD8154368}, case: 4}
      - {tool: get_product, args: {sku: AL-1042}, case: 4}
      - {tool: get_product, args: {sku: AL-1187}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: item_condition}, case: 4}
      - {tool: list_refunds, args: {customer_no: C445347}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: refund_preference}, case: 4}
      - tool: create_return
        args:
          order_no: ORD8154368
          items:
            - {line_no: LN5429334, quantity: 1, reason: changed_mind, refund: 48}
            - {line_no: LN6291833, quantity: 3, reason: changed_mind, refund: 282}
          refund_to: original_payment
        reasoning: No rule stands in the way.
        case: 4
      - {tool: find_customer, args: {email: paloma.yoon88@example.com}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: postcode}, case: 5}
      - {tool: list_orders, args: {customer_no: C210218}, case: 5}
      - {tool: list_orders, args: {customer_no: C210218, page: 2}, case: 5}
      - {tool: get_order, args: {order_no: ORD3576725}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: cancellation_reason}, case: 5}
      - {tool: get_tracking, args: {order_no: ORD3576725}, case: 5}
      - {tool: get_product, args: {sku: AL-2335}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: refund_preference}, case: 5}
      - tool: record_decision
        args: {case: 5, decision: refuse, reason: not_verified}
        reasoning: >-
          Rule 1 settles it: Refuse if the postcode that the customer gives, when asked, is not the
          one on file.
        case: 5
      - {tool: list_queue, args: {page: 2}}
      - {tool: find_customer, args: {email: orla.ortega22@example.com}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: postcode}, case: 6}
      - {tool: list_orders, args: {customer_no: C134975}, case: 6}
      - {tool: list_orders, args: {customer_no: C134975, page: 2}, case: 6}
      - {tool: get_order, args: {order_no: ORD7542101}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: cancellation_reason}, case: 6}
      - {tool: get_tracking, args: {order_no: ORD7542101}, case: 6}
      - {tool: get_product, args: {sku: AL-1263}, case: 6}
      - {tool: get_product, args: {sku: AL-2019}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: refund_preference}, case: 6}
      - tool: record_decision
        args: {case: 6, decision: refuse, reason: personalised_item}
        reasoning: >-
          Rule 5 settles it: Refuse if any product in the order is personalised and the number of
          days from placed_on to today is more than 3, unless the order's promised date has passed.
          An order placed yesterday counts as one day old.
        case: 6
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    Customer support of an online homeware shop: customers return items, cancel orders, and ask for
    the difference when a price has dropped.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 1
