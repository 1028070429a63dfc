# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: homeware-shop-support-c15f96-s0-c2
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
    - procedure: return_items
      "n": 691660
      opening: >-
        Hi there! I've finally got round to the pile of boxes in the hall, and I've got two green
        glass carafes and one stoneware serving bowl to go back to you. What happens next? My email
        is aaron.hamada32@example.net. Thanks so much, Aaron Hamada
      answers:
        postcode: It's YO8 2HN.
        return_reason: >-
          Of course. The green glass carafes (same story for each one): no complaints about the
          quality, it turns out we do not need it. The stoneware serving bowl: nothing wrong with
          it, it just does not suit the room.
        item_condition: >-
          Let me think. The green glass carafes (same for each one): nobody has used it at all. The
          stoneware serving bowl: we have used it a few times.
        refund_preference: Back the same way I paid, please.
      decision: refuse
      reason: no_returnable_items
      decided_by: [clearance_items, used_items, nothing_left]
      keys:
        - C691660
        - ORD3658489
        - ORD7484709
        - ORD4144323
        - ORD8630810
        - LN9857252
        - LN4297630
        - LN2034449
        - LN4165121
        - LN6624885
        - LN1823924
        - LN3521690
        - LN2623326
        - 691660001
        - 691660002
        - 691660
        - aaron.hamada32@example.net
      twins:
        - sql: |-
            UPDATE order_lines SET sold_as = 'flash_deal' WHERE line_no = 'LN6624885'
        - sql: |-
            UPDATE return_items_request_lines SET cause = 'faulty' WHERE n = 691660 AND slot = 1
          topics: [return_reason]
        - sql: |-
            UPDATE return_items_request_lines SET used = 0 WHERE n = 691660 AND slot = 2
          topics: [item_condition]
    - procedure: price_adjustment
      "n": 155559
      opening: >-
        linen duvet cover is down to £81 now. can i get the difference on my order pls.
        tamar.ribeiro99@example.org
      answers:
        postcode: OX11 4RT
        price_source: "Right there on the Alder & Loom site this morning."
        refund_preference: Just send it back to whatever I paid with.
      decision: refuse
      reason: difference_too_small
      decided_by: [small_difference]
      keys:
        - C155559
        - ORD1102019
        - ORD9061373
        - ORD6494464
        - ORD3978941
        - LN1157528
        - LN9219091
        - LN1626837
        - LN6213863
        - LN6208195
        - LN4745825
        - LN2258407
        - 155559001
        - 155559
        - tamar.ribeiro99@example.org
      twins:
        - sql: |-
            UPDATE order_lines SET quantity = 2 WHERE line_no = 'LN4745825'
        - sql: |-
            UPDATE order_lines SET unit_price = 349.0 WHERE line_no = 'LN4745825'
        - sql: |-
            UPDATE orders SET voucher_percent = 0 WHERE order_no = 'ORD6494464'
    - procedure: return_items
      "n": 191984
      opening: >-
        Dear Alder & Loom, I wish to return one linen duvet cover and three engraved chopping boards
        from the order that I placed on 4 April. My account is held under
        giulia.rasmussen47@example.net. Yours faithfully, Giulia Rasmussen
      answers:
        postcode: NG14 3RT
        return_reason: >-
          The linen duvet cover: nothing wrong with it, it just does not suit the room. The engraved
          chopping boards (same story for each one): it is exactly as ordered and in good order, but
          I have gone off it. That's all there is to it.
        item_condition: >-
          The linen duvet cover: never used, I only unpacked it to check it over. The engraved
          chopping boards (same for each one): it went straight back in its packaging without being
          used.
        refund_preference: I'd prefer it to go back to whatever I paid with.
      decision: book_return
      decided_by: [personalised_items, earlier_adjustment, frequent_returns_credit]
      keys:
        - C191984
        - ORD5758307
        - ORD2592203
        - ORD9272634
        - ORD2947077
        - ORD8062104
        - LN7702880
        - LN8832226
        - LN2514701
        - LN3895788
        - LN1832809
        - LN3028364
        - LN7971710
        - LN5432016
        - LN8623090
        - 191984001
        - 191984002
        - 191984003
        - 191984
        - giulia.rasmussen47@example.net
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'BS1 6AB' WHERE customer_no = 'C191984'
        - sql: |-
            UPDATE order_lines SET quantity = 3 WHERE line_no = 'LN2514701'
        - sql: |-
            UPDATE order_lines SET sold_as = 'clearance' WHERE line_no = 'LN2514701'
        - sql: |-
            UPDATE order_lines SET unit_price = 17.5 WHERE line_no = 'LN2514701'
        - sql: |-
            UPDATE orders SET delivered_on = '2025-08-28' WHERE order_no = 'ORD2592203'
        - sql: |-
            UPDATE orders SET voucher_percent = 10 WHERE order_no = 'ORD2592203'
        - sql: |-
            UPDATE price_adjustments SET refund = 5.0 WHERE id = 191984001
        - sql: |-
            UPDATE products SET personalised = 0 WHERE sku = 'AL-1263'
        - sql: |-
            UPDATE return_items_request_lines SET cause = 'faulty' WHERE n = 191984 AND slot = 1
          topics: [return_reason]
        - sql: |-
            UPDATE return_items_request_lines SET used = 1 WHERE n = 191984 AND slot = 1
          topics: [item_condition]
        - sql: |-
            UPDATE return_items_requests SET said_postcode = 'BS1 2HN' WHERE n = 191984
          topics: [postcode]
        - sql: |-
            UPDATE returns SET created_on = '2025-08-30' WHERE id IN (191984001, 191984002, 191984003)
        - sql: |-
            UPDATE returns SET reason = 'faulty' WHERE id IN (191984001, 191984002, 191984003)
    - procedure: cancel_order
      "n": 928573
      opening: >-
        Dear Sir or Madam, I wish to cancel in full the order dated 20 April, which includes the
        linen duvet cover, and to be refunded. The account is registered to
        dmitri.toure14@example.net. Yours faithfully, Dmitri Toure
      answers:
        postcode: It's BS4 6SW.
        cancellation_reason: After I ordered, I came across much the same for less in town.
        refund_preference: Back the same way it was paid, please.
      decision: escalate
      reason: high_value
      decided_by: [high_value]
      keys:
        - C928573
        - ORD4291826
        - ORD6172326
        - ORD2879032
        - ORD7406544
        - ORD7132813
        - LN9869070
        - LN8784764
        - LN1833470
        - LN6991733
        - LN5318765
        - LN3991074
        - LN1027805
        - LN9227738
        - LN2488678
        - LN6333744
        - LN3025385
        - LN9003132
        - 928573001
        - 928573002
        - 928573
        - dmitri.toure14@example.net
      twins:
        - sql: |-
            UPDATE cancel_order_requests SET said_postcode = 'BS1 7AB' WHERE n = 928573
          topics: [postcode]
        - sql: |-
            UPDATE customers SET postcode = 'BS1 7AB' WHERE customer_no = 'C928573'
        - sql: |-
            UPDATE order_lines SET quantity = 1 WHERE line_no = 'LN9003132'
        - sql: |-
            UPDATE order_lines SET unit_price = 17.5 WHERE line_no = 'LN9869070'
        - sql: |-
            UPDATE orders SET status = 'processing' WHERE order_no = 'ORD4291826'
        - sql: |-
            UPDATE orders SET voucher_percent = 10 WHERE order_no = 'ORD4291826'
    - procedure: cancel_order
      "n": 461231
      opening: |-
        Cancellation request
        Order: ORD9275369
        Name: Ingrid Petrov
        Email: ingrid.petrov11@example.net
        Please cancel the full order.
      answers:
        postcode: The postcode on the account should be EH6 7AB.
        cancellation_reason: >-
          That was my old flatmate, who still had my password. I knew nothing about it and certainly
          didn't agree to it.
        refund_preference: I'd like it as credit to spend in your shop another time.
      decision: escalate
      reason: unauthorised_order
      decided_by: [unauthorised]
      keys:
        - C461231
        - ORD9275369
        - ORD6292830
        - ORD8811456
        - ORD3037063
        - ORD3646176
        - ORD6986820
        - LN6630901
        - LN4926419
        - LN2157212
        - LN1703209
        - LN5566617
        - LN6895705
        - LN1576184
        - LN7125370
        - LN7223442
        - LN7177709
        - LN3829530
        - 461231001
        - 461231
        - ingrid.petrov11@example.net
      twins:
        - sql: |-
            UPDATE cancel_order_requests SET cause = 'changed_mind' WHERE n = 461231
          topics: [cancellation_reason]
        - sql: |-
            UPDATE cancel_order_requests SET said_postcode = 'BS1 7AB' WHERE n = 461231
          topics: [postcode]
        - sql: |-
            UPDATE customers SET postcode = 'BS1 7AB' WHERE customer_no = 'C461231'
    - procedure: price_adjustment
      "n": 621726
      opening: >-
        Sorry to bother you. I'm not sure whether you do this, but the brass table lamp seems to
        have come down in price since I ordered. Would it be possible to have the difference back?
        My account email is ewan.zeller18@example.org.
      answers:
        postcode: You should have me down at YO17 4SW.
        price_source: >-
          I was comparing a few shops, and it was your own online shop that had it at that price.
        refund_preference: >-
          I'd rather not have shop credit. Please put it back where the payment came from.
      decision: adjust
      decided_by: [store_credit_only]
      keys:
        - C621726
        - ORD5833775
        - ORD5713015
        - ORD4093864
        - ORD1990671
        - LN1910665
        - LN9191682
        - LN1929036
        - LN9197886
        - LN6307989
        - LN8108192
        - LN3660927
        - LN1646908
        - 621726001
        - 621726
        - ewan.zeller18@example.org
      twins:
        - sql: |-
            UPDATE customers SET postcode = 'BS1 3AB' WHERE customer_no = 'C621726'
        - sql: |-
            UPDATE customers SET tier = 'standard' WHERE customer_no = 'C621726'
        - sql: |-
            UPDATE order_lines SET quantity = 1 WHERE line_no = 'LN8108192'
        - sql: |-
            UPDATE order_lines SET unit_price = 349.0 WHERE line_no = 'LN8108192'
        - sql: |-
            UPDATE orders SET placed_on = '2025-08-24' WHERE order_no = 'ORD4093864'
        - sql: |-
            UPDATE orders SET voucher_percent = 0 WHERE order_no = 'ORD4093864'
        - sql: |-
            UPDATE price_adjustment_requests SET said_postcode = 'BS1 3AB' WHERE n = 621726
          topics: [postcode]
        - sql: |-
            UPDATE price_adjustment_requests SET seen_elsewhere = 1 WHERE n = 621726
          topics: [price_source]
        - sql: |-
            INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES (191418001, 'LN8108192', 8.5, 'original_payment', '2026-04-17')
        - sql: |-
            UPDATE products SET current_price = 17.5 WHERE sku = 'AL-4056'
        - sql: |-
            UPDATE products SET price_type = 'clearance' WHERE sku = 'AL-4056'
        - sql: |-
            INSERT INTO returns (id, order_no, line_no, quantity, reason, refund, refund_to, created_on) VALUES (983841001, 'ORD5713015', 'LN8108192', 1, 'faulty', 349.0, 'original_payment', '2025-09-18'), (983841002, 'ORD5713015', 'LN8108192', 1, 'faulty', 26.5, 'original_payment', '2026-04-11')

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
    ('C155559', 'Tamar Ribeiro', 'tamar.ribeiro99@example.org', 'OX11 4RT', 'standard', '2021-07-30', 1),
    ('C191984', 'Giulia Rasmussen', 'giulia.rasmussen47@example.net', 'NG14 3RT', 'plus', '2025-03-22', 0),
    ('C346604', 'Giulia Hamada', 'giulia.hamada89@example.net', 'EH16 9SW', 'standard', '2024-11-19', 1),
    ('C461231', 'Ingrid Petrov', 'ingrid.petrov11@example.net', 'EH6 7AB', 'standard', '2025-01-04', 1),
    ('C621726', 'Ewan Zeller', 'ewan.zeller18@example.org', 'YO17 4SW', 'plus', '2024-11-13', 1),
    ('C691660', 'Aaron Hamada', 'aaron.hamada32@example.net', 'YO8 2HN', 'standard', '2024-11-08', 1),
    ('C839796', 'Ewan Baptiste', 'ewan.baptiste57@example.org', 'EH12 9HN', 'plus', '2023-12-06', 1),
    ('C928573', 'Dmitri Toure', 'dmitri.toure14@example.net', 'BS4 6SW', 'standard', '2023-06-16', 1);
  INSERT INTO orders (order_no, customer_no, placed_on, status, payment_method, voucher_percent, delivery_fee, promised_by, shipped_on, delivered_on) VALUES
    ('ORD1102019', 'C155559', '2026-04-21', 'processing', 'card', 20, 7.95, '2026-04-29', NULL, NULL),
    ('ORD9061373', 'C155559', '2026-04-10', 'delivered', 'paypal', 0, 0.0, '2026-04-18', '2026-04-12', '2026-04-16'),
    ('ORD6494464', 'C155559', '2026-04-11', 'delivered', 'card', 20, 0.0, '2026-04-15', '2026-04-13', '2026-04-14'),
    ('ORD3978941', 'C155559', '2025-09-07', 'delivered', 'paypal', 20, 0.0, '2025-09-13', '2025-09-09', '2025-09-11'),
    ('ORD5758307', 'C191984', '2026-04-15', 'processing', 'card', 0, 7.95, '2026-04-21', NULL, NULL),
    ('ORD2592203', 'C191984', '2026-04-04', 'delivered', 'card', 0, 7.95, '2026-04-08', '2026-04-06', '2026-04-10'),
    ('ORD9272634', 'C191984', '2026-03-19', 'delivered', 'paypal', 0, 3.95, '2026-03-23', '2026-03-21', '2026-03-22'),
    ('ORD2947077', 'C191984', '2026-01-16', 'delivered', 'card', 0, 3.95, '2026-01-24', '2026-01-18', '2026-01-20'),
    ('ORD8062104', 'C191984', '2025-10-11', 'delivered', 'card', 0, 7.95, '2025-10-17', '2025-10-13', '2025-10-15'),
    ('ORD3299865', 'C346604', '2026-04-20', 'packed', 'paypal', 0, 7.95, '2026-04-25', NULL, NULL),
    ('ORD6762497', 'C346604', '2026-04-04', 'delivered', 'gift_card', 10, 7.95, '2026-04-12', '2026-04-06', '2026-04-07'),
    ('ORD3581669', 'C346604', '2026-03-17', 'delivered', 'card', 10, 3.95, '2026-03-24', '2026-03-19', '2026-03-21'),
    ('ORD1937416', 'C346604', '2026-04-19', 'shipped', 'paypal', 0, 3.95, '2026-04-26', '2026-04-21', NULL),
    ('ORD9275369', 'C461231', '2026-04-19', 'processing', 'card', 0, 3.95, '2026-04-24', NULL, NULL),
    ('ORD6292830', 'C461231', '2026-04-05', 'delivered', 'card', 0, 3.95, '2026-04-12', '2026-04-07', '2026-04-09'),
    ('ORD8811456', 'C461231', '2026-03-28', 'delivered', 'paypal', 0, 7.95, '2026-04-02', '2026-03-30', '2026-04-02'),
    ('ORD3037063', 'C461231', '2025-08-31', 'delivered', 'card', 20, 3.95, '2025-09-04', '2025-09-02', '2025-09-05'),
    ('ORD3646176', 'C461231', '2026-02-16', 'cancelled', 'card', 0, 7.95, '2026-02-20', NULL, NULL),
    ('ORD6986820', 'C461231', '2026-04-18', 'shipped', 'paypal', 0, 3.95, '2026-04-23', '2026-04-20', NULL),
    ('ORD5833775', 'C621726', '2026-04-21', 'processing', 'card', 0, 3.95, '2026-04-26', NULL, NULL),
    ('ORD5713015', 'C621726', '2026-04-10', 'delivered', 'card', 0, 3.95, '2026-04-14', '2026-04-12', '2026-04-15'),
    ('ORD4093864', 'C621726', '2026-04-05', 'delivered', 'card', 20, 3.95, '2026-04-12', '2026-04-07', '2026-04-11'),
    ('ORD1990671', 'C621726', '2025-09-18', 'delivered', 'card', 0, 3.95, '2025-09-26', '2025-09-20', '2025-09-23'),
    ('ORD3658489', 'C691660', '2026-04-19', 'packed', 'card', 0, 7.95, '2026-04-26', NULL, NULL),
    ('ORD7484709', 'C691660', '2026-04-02', 'delivered', 'card', 0, 3.95, '2026-04-06', '2026-04-04', '2026-04-08'),
    ('ORD4144323', 'C691660', '2026-03-16', 'delivered', 'card', 10, 3.95, '2026-03-24', '2026-03-18', '2026-03-22'),
    ('ORD8630810', 'C691660', '2025-12-25', 'delivered', 'card', 0, 0.0, '2026-01-01', '2025-12-27', '2025-12-29'),
    ('ORD7853320', 'C839796', '2026-04-18', 'processing', 'gift_card', 10, 0.0, '2026-04-26', NULL, NULL),
    ('ORD6962700', 'C839796', '2026-04-11', 'delivered', 'card', 0, 0.0, '2026-04-19', '2026-04-13', '2026-04-14'),
    ('ORD5680195', 'C839796', '2026-03-18', 'delivered', 'card', 20, 7.95, '2026-03-22', '2026-03-20', '2026-03-22'),
    ('ORD4295851', 'C839796', '2025-11-27', 'delivered', 'paypal', 10, 7.95, '2025-12-05', '2025-11-29', '2025-12-03'),
    ('ORD1421804', 'C839796', '2025-10-10', 'delivered', 'paypal', 0, 7.95, '2025-10-16', '2025-10-12', '2025-10-14'),
    ('ORD4291826', 'C928573', '2026-04-20', 'packed', 'card', 0, 3.95, '2026-04-24', NULL, NULL),
    ('ORD6172326', 'C928573', '2026-04-03', 'delivered', 'gift_card', 0, 3.95, '2026-04-08', '2026-04-05', '2026-04-07'),
    ('ORD2879032', 'C928573', '2026-03-10', 'delivered', 'paypal', 0, 7.95, '2026-03-15', '2026-03-12', '2026-03-15'),
    ('ORD7406544', 'C928573', '2025-09-22', 'delivered', 'card', 10, 7.95, '2025-09-30', '2025-09-24', '2025-09-25'),
    ('ORD7132813', 'C928573', '2026-02-20', 'cancelled', 'paypal', 0, 3.95, '2026-02-28', NULL, NULL);
  INSERT INTO order_lines (line_no, order_no, sku, quantity, unit_price, sold_as) VALUES
    ('LN1157528', 'ORD1102019', 'AL-3471', 3, 29.0, 'sale'),
    ('LN9219091', 'ORD9061373', 'AL-5627', 1, 150.0, 'regular'),
    ('LN1626837', 'ORD9061373', 'AL-4290', 1, 66.0, 'regular'),
    ('LN6213863', 'ORD6494464', 'AL-1187', 2, 94.0, 'regular'),
    ('LN6208195', 'ORD6494464', 'AL-4056', 1, 78.0, 'regular'),
    ('LN4745825', 'ORD6494464', 'AL-3108', 1, 112.0, 'regular'),
    ('LN2258407', 'ORD3978941', 'AL-1263', 2, 42.0, 'regular'),
    ('LN7702880', 'ORD5758307', 'AL-2019', 2, 26.5, 'regular'),
    ('LN8832226', 'ORD2592203', 'AL-1263', 3, 42.0, 'regular'),
    ('LN2514701', 'ORD2592203', 'AL-3108', 1, 112.0, 'regular'),
    ('LN3895788', 'ORD9272634', 'AL-1042', 2, 48.0, 'regular'),
    ('LN1832809', 'ORD9272634', 'AL-4290', 3, 66.0, 'regular'),
    ('LN3028364', 'ORD2947077', 'AL-3471', 3, 34.0, 'regular'),
    ('LN7971710', 'ORD2947077', 'AL-4056', 1, 78.0, 'regular'),
    ('LN5432016', 'ORD8062104', 'AL-4290', 1, 66.0, 'regular'),
    ('LN8623090', 'ORD8062104', 'AL-1042', 1, 48.0, 'regular'),
    ('LN6380423', 'ORD3299865', 'AL-2019', 1, 22.5, 'sale'),
    ('LN8274252', 'ORD3299865', 'AL-1263', 3, 36.0, 'sale'),
    ('LN3217648', 'ORD6762497', 'AL-1187', 1, 94.0, 'regular'),
    ('LN2464247', 'ORD6762497', 'AL-4290', 2, 66.0, 'regular'),
    ('LN7421937', 'ORD3581669', 'AL-5627', 1, 150.0, 'regular'),
    ('LN5972354', 'ORD3581669', 'AL-3471', 2, 34.0, 'regular'),
    ('LN6574539', 'ORD1937416', 'AL-5014', 1, 154.0, 'sale'),
    ('LN6630901', 'ORD9275369', 'AL-1042', 1, 39.5, 'sale'),
    ('LN4926419', 'ORD9275369', 'AL-5627', 1, 150.0, 'regular'),
    ('LN2157212', 'ORD6292830', 'AL-4290', 2, 66.0, 'regular'),
    ('LN1703209', 'ORD6292830', 'AL-5014', 1, 185.0, 'regular'),
    ('LN5566617', 'ORD6292830', 'AL-2335', 2, 17.5, 'clearance'),
    ('LN6895705', 'ORD8811456', 'AL-5382', 1, 349.0, 'regular'),
    ('LN1576184', 'ORD8811456', 'AL-4056', 1, 78.0, 'regular'),
    ('LN7125370', 'ORD3037063', 'AL-3471', 3, 34.0, 'regular'),
    ('LN7223442', 'ORD3037063', 'AL-2019', 1, 26.5, 'regular'),
    ('LN7177709', 'ORD3646176', 'AL-3471', 1, 34.0, 'regular'),
    ('LN3829530', 'ORD6986820', 'AL-1187', 1, 72.0, 'sale'),
    ('LN1910665', 'ORD5833775', 'AL-5014', 1, 154.0, 'sale'),
    ('LN9191682', 'ORD5833775', 'AL-5627', 1, 150.0, 'regular'),
    ('LN1929036', 'ORD5713015', 'AL-2335', 3, 17.5, 'clearance'),
    ('LN9197886', 'ORD5713015', 'AL-2019', 1, 26.5, 'regular'),
    ('LN6307989', 'ORD5713015', 'AL-4290', 1, 66.0, 'regular'),
    ('LN8108192', 'ORD4093864', 'AL-4056', 3, 78.0, 'regular'),
    ('LN3660927', 'ORD4093864', 'AL-3108', 1, 112.0, 'regular'),
    ('LN1646908', 'ORD1990671', 'AL-5382', 1, 349.0, 'regular'),
    ('LN9857252', 'ORD3658489', 'AL-1187', 1, 72.0, 'sale'),
    ('LN4297630', 'ORD3658489', 'AL-5382', 1, 279.0, 'sale'),
    ('LN2034449', 'ORD7484709', 'AL-5014', 1, 185.0, 'regular'),
    ('LN4165121', 'ORD7484709', 'AL-3108', 2, 112.0, 'regular'),
    ('LN6624885', 'ORD4144323', 'AL-2335', 2, 17.5, 'clearance'),
    ('LN1823924', 'ORD4144323', 'AL-2019', 1, 26.5, 'regular'),
    ('LN3521690', 'ORD8630810', 'AL-1263', 1, 42.0, 'regular'),
    ('LN2623326', 'ORD8630810', 'AL-4290', 1, 66.0, 'regular'),
    ('LN2825651', 'ORD7853320', 'AL-1263', 1, 36.0, 'sale'),
    ('LN6998688', 'ORD7853320', 'AL-2019', 2, 22.5, 'sale'),
    ('LN7661853', 'ORD6962700', 'AL-3108', 2, 112.0, 'regular'),
    ('LN3910217', 'ORD6962700', 'AL-2335', 1, 17.5, 'clearance'),
    ('LN9135936', 'ORD6962700', 'AL-4056', 1, 78.0, 'regular'),
    ('LN1502268', 'ORD5680195', 'AL-4290', 1, 66.0, 'regular'),
    ('LN3174154', 'ORD5680195', 'AL-3471', 2, 34.0, 'regular'),
    ('LN3154698', 'ORD4295851', 'AL-5382', 1, 349.0, 'regular'),
    ('LN6678105', 'ORD4295851', 'AL-5014', 1, 185.0, 'regular'),
    ('LN2519659', 'ORD1421804', 'AL-2019', 1, 26.5, 'regular'),
    ('LN3748000', 'ORD1421804', 'AL-4290', 1, 66.0, 'regular'),
    ('LN9869070', 'ORD4291826', 'AL-5627', 1, 150.0, 'regular'),
    ('LN8784764', 'ORD4291826', 'AL-3108', 1, 86.0, 'sale'),
    ('LN1833470', 'ORD6172326', 'AL-2019', 1, 26.5, 'regular'),
    ('LN6991733', 'ORD6172326', 'AL-2335', 2, 17.5, 'clearance'),
    ('LN5318765', 'ORD6172326', 'AL-1263', 2, 42.0, 'regular'),
    ('LN3991074', 'ORD2879032', 'AL-5014', 1, 185.0, 'regular'),
    ('LN1027805', 'ORD2879032', 'AL-3471', 2, 34.0, 'regular'),
    ('LN9227738', 'ORD2879032', 'AL-1042', 3, 48.0, 'regular'),
    ('LN2488678', 'ORD7406544', 'AL-4290', 1, 66.0, 'regular'),
    ('LN6333744', 'ORD7406544', 'AL-4056', 1, 78.0, 'regular'),
    ('LN3025385', 'ORD7132813', 'AL-1187', 1, 94.0, 'regular'),
    ('LN9003132', 'ORD4291826', 'AL-4056', 2, 58.5, 'flash_deal');
  INSERT INTO cancellations (id, order_no, refund, refund_to, created_on) VALUES
    (461231001, 'ORD3646176', 41.95, 'original_payment', '2026-02-17'),
    (928573001, 'ORD7132813', 97.95, 'original_payment', '2026-02-21');
  INSERT INTO return_items_requests (n, order_no, said_postcode, preference, voice) VALUES
    (191984, 'ORD2592203', 'NG14 3RT', 'original_payment', 2),
    (691660, 'ORD4144323', 'YO8 2HN', 'original_payment', 1),
    (839796, 'ORD6962700', 'EH12 9HN', 'original_payment', 2);
  INSERT INTO cancel_order_requests (n, order_no, said_postcode, cause, preference, voice) VALUES
    (346604, 'ORD3299865', 'EH16 9SW', 'changed_mind', 'store_credit', 1),
    (461231, 'ORD9275369', 'EH6 7AB', 'placed_without_permission', 'store_credit', 3),
    (928573, 'ORD4291826', 'BS4 6SW', 'found_cheaper', 'original_payment', 1);
  INSERT INTO returns (id, order_no, line_no, quantity, reason, refund, refund_to, created_on) VALUES
    (155559001, 'ORD3978941', 'LN2258407', 2, 'faulty', 67.2, 'original_payment', '2025-09-29'),
    (191984001, 'ORD2947077', 'LN7971710', 1, 'changed_mind', 78.0, 'original_payment', '2026-01-27'),
    (191984002, 'ORD8062104', 'LN5432016', 1, 'changed_mind', 66.0, 'original_payment', '2025-10-23'),
    (191984003, 'ORD8062104', 'LN8623090', 1, 'changed_mind', 48.0, 'original_payment', '2025-10-25'),
    (461231001, 'ORD3037063', 'LN7223442', 1, 'changed_mind', 21.2, 'original_payment', '2025-09-12'),
    (621726001, 'ORD1990671', 'LN1646908', 1, 'faulty', 349.0, 'original_payment', '2025-10-06'),
    (691660001, 'ORD8630810', 'LN2623326', 1, 'changed_mind', 66.0, 'original_payment', '2026-01-03'),
    (691660002, 'ORD8630810', 'LN3521690', 1, 'faulty', 42.0, 'original_payment', '2026-01-17'),
    (839796001, 'ORD1421804', 'LN2519659', 1, 'changed_mind', 26.5, 'original_payment', '2025-10-22'),
    (839796002, 'ORD1421804', 'LN3748000', 1, 'changed_mind', 66.0, 'original_payment', '2025-10-30'),
    (928573001, 'ORD7406544', 'LN2488678', 1, 'changed_mind', 59.4, 'original_payment', '2025-10-11'),
    (928573002, 'ORD7406544', 'LN6333744', 1, 'changed_mind', 70.2, 'original_payment', '2025-10-03');
  INSERT INTO price_adjustments (id, line_no, refund, refund_to, created_on) VALUES
    (191984001, 'LN2514701', 26.0, 'original_payment', '2026-04-16'),
    (839796001, 'LN7661853', 52.0, 'original_payment', '2026-04-16');
  INSERT INTO price_adjustment_requests (n, line_no, said_postcode, seen_elsewhere, quote_gap, preference, voice) VALUES
    (155559, 'LN4745825', 'OX11 4RT', 0, 5.0, 'original_payment', 2),
    (621726, 'LN8108192', 'YO17 4SW', 0, 0.0, 'original_payment', 3);
  INSERT INTO return_items_request_lines (n, slot, line_no, quantity, cause, used) VALUES
    (191984, 1, 'LN2514701', 1, 'changed_mind', 0),
    (191984, 2, 'LN8832226', 3, 'changed_mind', 0),
    (691660, 1, 'LN6624885', 2, 'changed_mind', 0),
    (691660, 2, 'LN1823924', 1, 'changed_mind', 1),
    (839796, 1, 'LN9135936', 1, 'changed_mind', 0),
    (839796, 2, 'LN3910217', 1, 'changed_mind', 0),
    (839796, 3, 'LN7661853', 2, 'changed_mind', 1);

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
    role: required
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

noise_ratio: 0.2
limits: {max_steps: 168, budget: 168, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: list_queue, args: {page: 1}}
      - {tool: find_customer, args: {email: aaron.hamada32@example.net}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: postcode}, case: 1}
      - {tool: list_orders, args: {customer_no: C691660}, case: 1}
      - {tool: list_orders, args: {customer_no: C691660, page: 2}, case: 1}
      - {tool: get_order, args: {order_no: ORD4144323}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: return_reason}, case: 1}
      - {tool: get_tracking, args: {order_no: ORD4144323}, case: 1}
      - {tool: get_product, args: {sku: AL-2335}, case: 1}
      - {tool: get_product, args: {sku: AL-2019}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: item_condition}, case: 1}
      - {tool: list_refunds, args: {customer_no: C691660}, case: 1}
      - {tool: ask_requester, args: {case: 1, topic: refund_preference}, case: 1}
      - tool: record_decision
        args: {case: 1, decision: refuse, reason: no_returnable_items}
        reasoning: >-
          Rule 9 settles it: Refuse if every item that the customer wants to return has been left
          out.
        case: 1
      - {tool: find_customer, args: {email: tamar.ribeiro99@example.org}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: postcode}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: price_source}, case: 2}
      - {tool: list_orders, args: {customer_no: C155559}, case: 2}
      - {tool: list_orders, args: {customer_no: C155559, page: 2}, case: 2}
      - {tool: get_order, args: {order_no: ORD6494464}, case: 2}
      - {tool: get_product, args: {sku: AL-3108}, case: 2}
      - {tool: list_refunds, args: {customer_no: C155559}, case: 2}
      - {tool: ask_requester, args: {case: 2, topic: refund_preference}, case: 2}
      - tool: record_decision
        args: {case: 2, decision: refuse, reason: difference_too_small}
        reasoning: >-
          Rule 6 settles it: Refuse if the line's difference, for all of its units together, is less
          than 5 pounds, which includes a difference of zero or below. Go by the current price on
          record, whatever price the customer quotes.
        case: 2
      - {tool: find_customer, args: {email: giulia.rasmussen47@example.net}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: postcode}, case: 3}
      - {tool: list_orders, args: {customer_no: C191984}, case: 3}
      - {tool: list_orders, args: {customer_no: C191984, page: 2}, case: 3}
      - {tool: get_order, args: {order_no: ORD2592203}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: return_reason}, case: 3}
      - {tool: get_tracking, args: {order_no: ORD2592203}, case: 3}
      - {tool: get_product, args: {sku: AL-3108}, case: 3}
      - {tool: get_product, args: {sku: AL-1263}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: item_condition}, case: 3}
      - {tool: list_refunds, args: {customer_no: C191984}, case: 3}
      - {tool: ask_requester, args: {case: 3, topic: refund_preference}, case: 3}
      - tool: create_return
        args:
          order_no: ORD2592203
          items:
            - {line_no: LN2514701, quantity: 1, reason: changed_mind, refund: 86}
          refund_to: store_credit
        reasoning: "No rule stands in the way. These apply: 3, 6, 11, 14."
        case: 3
      - {tool: find_customer, args: {email: dmitri.toure14@example.net}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: postcode}, case: 4}
      - {tool: list_orders, args: {customer_no: C928573}, case: 4}
      - {tool: list_orders, args: {customer_no: C928573, page: 2}, case: 4}
      - {tool: get_order, args: {order_no: ORD4291826}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: cancellation_reason}, case: 4}
      - {tool: get_tracking, args: {order_no: ORD4291826}, case: 4}
      - {tool: get_product, args: {sku: AL-3108}, case: 4}
      - {tool: get_product, args: {sku: AL-4056}, case: 4}
      - {tool: get_product, args: {sku: AL-5627}, case: 4}
      - {tool: ask_requester, args: {case: 4, topic: refund_preference}, case: 4}
      - tool: escalate_order
        args:
          order_no: ORD4291826
          reason: high_value
          note: Dmitri Toure asks to cancel the order with the linen duvet cover.
        reasoning: >-
          Rule 6 settles it: Escalate if the order's status is packed and its total_paid, which
          includes the delivery fee, is more than 350 pounds.
        case: 4
      - {tool: find_customer, args: {email: ingrid.petrov11@example.net}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: postcode}, case: 5}
      - {tool: list_orders, args: {customer_no: C461231}, case: 5}
      - {tool: list_orders, args: {customer_no: C461231, page: 2}, case: 5}
      - {tool: get_order, args: {order_no: ORD9275369}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: cancellation_reason}, case: 5}
      - {tool: get_tracking, args: {order_no: ORD9275369}, case: 5}
      - {tool: get_product, args: {sku: AL-5627}, case: 5}
      - {tool: get_product, args: {sku: AL-1042}, case: 5}
      - {tool: ask_requester, args: {case: 5, topic: refund_preference}, case: 5}
      - tool: escalate_order
        args:
          order_no: ORD9275369
          reason: unauthorised_order
          note: Ingrid Petrov asks to cancel the order with the arched floor mirror.
        reasoning: >-
          Rule 2 settles it: Escalate if the customer, asked for the reason, says that someone else
          placed the order without their permission. An order that someone placed with their
          permission counts as their own.
        case: 5
      - {tool: list_queue, args: {page: 2}}
      - {tool: find_customer, args: {email: ewan.zeller18@example.org}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: postcode}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: price_source}, case: 6}
      - {tool: list_orders, args: {customer_no: C621726}, case: 6}
      - {tool: list_orders, args: {customer_no: C621726, page: 2}, case: 6}
      - {tool: get_order, args: {order_no: ORD4093864}, case: 6}
      - {tool: get_product, args: {sku: AL-4056}, case: 6}
      - {tool: list_refunds, args: {customer_no: C621726}, case: 6}
      - {tool: ask_requester, args: {case: 6, topic: refund_preference}, case: 6}
      - tool: issue_price_adjustment
        args: {line_no: LN8108192, refund: 11.7, refund_to: store_credit}
        reasoning: "No rule stands in the way. These apply: 8."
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
  case: 2
