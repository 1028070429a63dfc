# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pharmacy-refill-desk-5ddfcb-s0-c3
family: pharmacy-refill-desk-5ddfcb
title: The repeat prescription desk of a pharmacy
kind: casework
domain: healthcare
complexity: easy
tags: [pharmacy, prescriptions, stock]
outcome: refuse

prompt: >-
  Between meetings, so briefly: please put through my mirabegron 50 mg repeat. Account is
  zoltan.ribeiro74@example.net. Zoltan Ribeiro

casework:
  handbook: |
    You work at the repeat prescription desk of Alder Lane Pharmacy and handle patients' messages about refills. All patients draw on the same limited stock, which is counted in whole packs. You give no medical advice: clinical questions belong to the duty pharmacist. Amounts are in pounds, and any charge is settled at the counter, not by you.

    Today is 2026-05-12.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # Refilling a repeat prescription

    A patient may ask for a refill of one medicine. Work from their current prescription for it, never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that many with order_refill. A refill counts as one fill, however many packs it holds. Backorder with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist, giving the reason and a short note, and order nothing.

    - Ask how the patient has been feeling on the medicine before you order or backorder a refill.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refer the request if the patient, when asked how they have been feeling on the medicine, reports any side effect. [refer: side_effects]
    2. Refuse if the prescription's valid_through date is before today. On that date itself it is still valid. [refuse: prescription_expired]
    3. Refuse if the prescription already has as many collected fills as it authorises, or more. Count fills, not packs, and leave out cancelled fills and those of other prescriptions. [refuse: no_fills_left]
    4. Refer the request if the medicine is monitored or controlled and the patient's latest completed review was more than 270 days before today. Missed and cancelled reviews do not count. [refer: review_overdue]
    5. The patient's run-out date is the filled_on date of the prescription's latest collected fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out date is more than 5 days after today, unless the medicine is not controlled and the patient, when asked, is going away and leaves before the run-out date. Leaving on the run-out date itself does not count. [refuse: too_early]
    6. Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the patient asks for more, cut the refill to that limit.
    7. If there are fewer packs in stock than are to be supplied, after any cut, backorder the whole refill and take nothing from stock.
  topics:
    side_effects: how the patient has been feeling on the medicine
    travel: whether the patient is going away, and when
    quantity: how many packs the patient wants
  parameters: {early_days: 5, review_days: 270, max_packs: 3, today: "2026-05-12"}
  procedures:
    - name: refill_prescription
      title: Refilling a repeat prescription
      summary: >-
        A patient may ask for a refill of one medicine. Work from their current prescription for it,
        never a replaced one. Ask how many packs they want. Unless a rule says otherwise, order that
        many with order_refill. A refill counts as one fill, however many packs it holds. Backorder
        with place_backorder, giving all the packs to be supplied. Refer with refer_to_pharmacist,
        giving the reason and a short note, and order nothing.
      facts_sql: |-
        SELECT pt.patient_no, pt.name, pt.email, p.prescription_no, p.medicine, p.prescriber,
          m.strength, m.used_for, m.category, m.packs_in_stock,
          CAST(julianday(:today) - julianday(p.valid_through) AS INTEGER) AS days_past_validity,
          p.fills_authorised - (SELECT COUNT(*) FROM fills c
          WHERE c.prescription_no = p.prescription_no AND c.status = 'collected') AS fills_left,
          (SELECT CAST(julianday(:today) - julianday(MAX(v.review_on)) AS INTEGER) FROM reviews v
          WHERE v.patient_no = p.patient_no AND v.status = 'completed') AS days_since_review,
          CAST(julianday(f.filled_on) - julianday(:today) AS INTEGER) + f.packs * m.days_per_pack AS
          days_left, r.packs_wanted, r.packs_wanted || CASE r.packs_wanted WHEN 1 THEN ' pack'
          ELSE ' packs' END AS packs_spoken, r.has_side_effects, r.symptom, r.going_away,
          r.leaves_in_days, CAST(strftime('%d', :today, r.leaves_in_days || ' days') AS INTEGER) ||
          ' ' || CASE CAST(strftime('%m', :today, r.leaves_in_days || ' days') AS INTEGER)
          WHEN 1 THEN 'January' WHEN 2 THEN 'February' WHEN 3 THEN 'March' WHEN 4 THEN 'April'
          WHEN 5 THEN 'May' WHEN 6 THEN 'June' WHEN 7 THEN 'July' WHEN 8 THEN 'August'
          WHEN 9 THEN 'September' WHEN 10 THEN 'October' WHEN 11 THEN 'November'
          ELSE 'December' END AS leaves_spoken, r.voice FROM refill_prescription_requests r
          JOIN prescriptions p ON p.prescription_no = r.prescription_no
          JOIN patients pt ON pt.patient_no = p.patient_no
          JOIN medicines m ON m.medicine = p.medicine
          JOIN fills f ON f.id = (SELECT x.id FROM fills x
          WHERE x.prescription_no = p.prescription_no AND x.status = 'collected'
          ORDER BY x.filled_on DESC, x.id LIMIT 1)
          WHERE r.n = :n AND p.status = 'current' AND p.patient_no = 'P' || :n
      start: {packs_to_supply: packs_wanted}
      rules:
        - id: side_effects
          text: >-
            Refer the request if the patient, when asked how they have been feeling on the medicine,
            reports any side effect.
          when: has_side_effects
          decision: refer
          reason: side_effects
        - id: expired
          text: >-
            Refuse if the prescription's valid_through date is before today. On that date itself it
            is still valid.
          when: "days_past_validity > 0"
          decision: refuse
          reason: prescription_expired
        - id: fills_used_up
          text: >-
            Refuse if the prescription already has as many collected fills as it authorises, or
            more. Count fills, not packs, and leave out cancelled fills and those of other
            prescriptions.
          when: "fills_left <= 0"
          decision: refuse
          reason: no_fills_left
        - id: review_overdue
          text: >-
            Refer the request if the medicine is monitored or controlled and the patient's latest
            completed review was more than 270 days before today. Missed and cancelled reviews do
            not count.
          when: "category IN ('monitored', 'controlled') AND days_since_review > review_days"
          decision: refer
          reason: review_overdue
        - id: too_early
          text: >-
            The patient's run-out date is the filled_on date of the prescription's latest collected
            fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out
            date is more than 5 days after today, unless the medicine is not controlled and the
            patient, when asked, is going away and leaves before the run-out date. Leaving on the
            run-out date itself does not count.
          when: >-
            days_left > early_days AND NOT (category <> 'controlled' AND going_away AND
            leaves_in_days < days_left)
          decision: refuse
          reason: too_early
        - id: pack_limit
          text: >-
            Supply at most 1 pack of a controlled medicine, and at most 3 packs of any other. If the
            patient asks for more, cut the refill to that limit.
          when: "packs_wanted > CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"
          set: {packs_to_supply: "CASE WHEN category = 'controlled' THEN 1 ELSE max_packs END"}
        - id: short_of_stock
          text: >-
            If there are fewer packs in stock than are to be supplied, after any cut, backorder the
            whole refill and take nothing from stock.
          when: "packs_in_stock < packs_to_supply"
          decision: backorder
      otherwise: refill
      outcomes:
        refill:
          calls:
            - {tool: order_refill, args: {prescription_no: prescription_no, packs: packs_to_supply}}
        backorder:
          calls:
            - tool: place_backorder
              args: {prescription_no: prescription_no, packs: packs_to_supply}
        refer:
          calls:
            - tool: refer_to_pharmacist
              args:
                prescription_no: prescription_no
                reason: reason
                note: >-
                  name || ' asks for a refill of ' || medicine || CASE WHEN reason = 'side_effects'
                  THEN ' and reports ' || symptom || '.' ELSE ' and is overdue for a medication
                  review.' END
        refuse: {}
      conduct:
        - id: side_effects_first
          text: >-
            Ask how the patient has been feeling on the medicine before you order or backorder a
            refill.
          tools: [order_refill, place_backorder]
          until: side_effects
      claims: {fills_left: "MAX(fills_left, 1)"}
  proofread: true
  cases:
    - procedure: refill_prescription
      "n": 701784
      opening: >-
        Between meetings, so briefly: please put through my mirabegron 50 mg repeat. Account is
        zoltan.ribeiro74@example.net. Zoltan Ribeiro
      answers:
        side_effects: Absolutely fine, it gives me no trouble at all.
        travel: Yes, I fly to Portugal on 13 May for a few weeks.
        quantity: "1 pack, please."
      decision: refuse
      reason: prescription_expired
      decided_by: [expired]
      keys:
        - P701784
        - 701784001
        - 701784002
        - RX1935624
        - RX3426067
        - RX4794007
        - RX4225917
        - RX8610827
        - RX7870218
        - RX3632879
        - 701784003
        - 701784004
        - 701784005
        - 701784006
        - 701784007
        - 701784008
        - 701784009
        - 701784010
        - 701784011
        - 701784012
        - 701784
        - zoltan.ribeiro74@example.net
      twins:
        - sql: |-
            UPDATE prescriptions SET valid_through = '2026-10-29' WHERE prescription_no = 'RX1935624'
        - sql: |-
            UPDATE refill_prescription_requests SET has_side_effects = 1 WHERE n = 701784
          topics: [side_effects]

seed_sql: |
  CREATE TABLE medicines (medicine TEXT PRIMARY KEY, strength TEXT NOT NULL,
    used_for TEXT NOT NULL, category TEXT NOT NULL, days_per_pack INTEGER NOT NULL,
    packs_in_stock INTEGER NOT NULL);
  CREATE TABLE opening_hours (day_no INTEGER PRIMARY KEY, day TEXT NOT NULL,
    hours TEXT NOT NULL);
  CREATE TABLE patients (patient_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, born_on TEXT NOT NULL);
  CREATE TABLE reviews (id INTEGER PRIMARY KEY, patient_no TEXT NOT NULL REFERENCES patients,
    review_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE prescriptions (prescription_no TEXT PRIMARY KEY,
    patient_no TEXT NOT NULL REFERENCES patients, medicine TEXT NOT NULL REFERENCES medicines,
    prescriber TEXT NOT NULL, status TEXT NOT NULL, issued_on TEXT NOT NULL,
    valid_through TEXT NOT NULL, fills_authorised INTEGER NOT NULL);
  CREATE TABLE fills (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, filled_on TEXT NOT NULL,
    packs INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE refill_orders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE backorders (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs INTEGER NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE refill_prescription_requests (n INTEGER PRIMARY KEY,
    prescription_no TEXT NOT NULL REFERENCES prescriptions, packs_wanted INTEGER NOT NULL,
    has_side_effects INTEGER NOT NULL, symptom TEXT NOT NULL, going_away INTEGER NOT NULL,
    leaves_in_days INTEGER NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO medicines (medicine, strength, used_for, category, days_per_pack, packs_in_stock) VALUES
    ('atorvastatin', '20 mg', 'cholesterol', 'standard', 28, 110),
    ('omeprazole', '20 mg', 'acid reflux', 'standard', 28, 96),
    ('cetirizine', '10 mg', 'allergies', 'standard', 30, 102),
    ('ramipril', '5 mg', 'blood pressure', 'monitored', 28, 105),
    ('metformin', '500 mg', 'diabetes', 'monitored', 28, 120),
    ('levothyroxine', '50 micrograms', 'thyroid', 'monitored', 28, 92),
    ('pregabalin', '75 mg', 'nerve pain', 'controlled', 28, 45),
    ('allopurinol', '100 mg', 'gout', 'monitored', 28, 6),
    ('montelukast', '10 mg', 'asthma', 'standard', 28, 5),
    ('mirabegron', '50 mg', 'bladder control', 'standard', 30, 1),
    ('betahistine', '16 mg', 'vertigo', 'standard', 28, 0);
  INSERT INTO opening_hours (day_no, day, hours) VALUES
    (1, 'Monday', '08:30-18:30'),
    (2, 'Tuesday', '08:30-18:30'),
    (3, 'Wednesday', '08:30-18:30'),
    (4, 'Thursday', '08:30-20:00'),
    (5, 'Friday', '08:30-18:30'),
    (6, 'Saturday', '09:00-13:00'),
    (7, 'Sunday', 'closed');
  INSERT INTO patients (patient_no, name, email, phone, born_on) VALUES
    ('P370828', 'Rania Zeller', 'rania.zeller33@example.org', '555-835-6461', '1975-11-17'),
    ('P701784', 'Zoltan Ribeiro', 'zoltan.ribeiro74@example.net', '555-708-1390', '1945-04-07'),
    ('P948097', 'Dagny Ribeiro', 'dagny.ribeiro23@example.net', '555-757-1972', '1962-09-05');
  INSERT INTO reviews (id, patient_no, review_on, status) VALUES
    (370828001, 'P370828', '2025-09-25', 'completed'),
    (370828002, 'P370828', '2026-04-18', 'cancelled'),
    (701784001, 'P701784', '2025-07-30', 'completed'),
    (701784002, 'P701784', '2026-05-04', 'missed'),
    (948097001, 'P948097', '2025-12-05', 'completed');
  INSERT INTO prescriptions (prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through, fills_authorised) VALUES
    ('RX1564403', 'P370828', 'atorvastatin', 'Dr Rahimi', 'current', '2026-04-17', '2026-10-02', 5),
    ('RX3033063', 'P370828', 'pregabalin', 'Dr Rahimi', 'current', '2026-02-15', '2026-06-25', 4),
    ('RX9188869', 'P370828', 'omeprazole', 'Dr Rahimi', 'current', '2026-04-10', '2026-07-20', 1),
    ('RX2363384', 'P370828', 'ramipril', 'Dr Rahimi', 'current', '2026-01-17', '2026-10-11', 6),
    ('RX1935624', 'P701784', 'mirabegron', 'Dr Lombardi', 'current', '2026-03-19', '2026-05-11', 6),
    ('RX3426067', 'P701784', 'pregabalin', 'Dr Lombardi', 'current', '2026-02-19', '2026-08-11', 6),
    ('RX4794007', 'P701784', 'ramipril', 'Dr Lombardi', 'current', '2026-02-19', '2026-08-10', 5),
    ('RX4225917', 'P701784', 'metformin', 'Dr Lombardi', 'current', '2026-03-20', '2026-08-30', 2),
    ('RX8610827', 'P701784', 'mirabegron', 'Dr Lombardi', 'replaced', '2026-02-15', '2026-06-29', 6),
    ('RX7870218', 'P701784', 'pregabalin', 'Dr Lombardi', 'replaced', '2026-01-17', '2026-05-15', 3),
    ('RX3632879', 'P701784', 'ramipril', 'Dr Lombardi', 'replaced', '2026-01-16', '2026-05-30', 4),
    ('RX2562040', 'P948097', 'pregabalin', 'Dr Lindgren', 'current', '2026-02-21', '2026-10-16', 6),
    ('RX4552721', 'P948097', 'atorvastatin', 'Dr Lindgren', 'current', '2026-03-13', '2026-10-25', 4),
    ('RX1106884', 'P948097', 'metformin', 'Dr Lindgren', 'current', '2026-03-17', '2026-09-05', 5),
    ('RX2252549', 'P948097', 'mirabegron', 'Dr Lindgren', 'current', '2026-02-12', '2026-10-23', 4),
    ('RX5679023', 'P948097', 'metformin', 'Dr Lindgren', 'replaced', '2026-02-15', '2026-05-10', 3),
    ('RX3741223', 'P948097', 'mirabegron', 'Dr Lindgren', 'replaced', '2026-01-12', '2026-03-27', 3);
  INSERT INTO fills (id, prescription_no, filled_on, packs, status) VALUES
    (370828001, 'RX1564403', '2026-04-18', 1, 'collected'),
    (370828002, 'RX2363384', '2026-03-17', 2, 'collected'),
    (370828003, 'RX3033063', '2026-04-13', 1, 'collected'),
    (370828004, 'RX9188869', '2026-04-12', 1, 'collected'),
    (370828005, 'RX2363384', '2026-01-20', 2, 'collected'),
    (370828006, 'RX3033063', '2026-03-16', 1, 'collected'),
    (370828007, 'RX3033063', '2026-02-16', 1, 'collected'),
    (701784001, 'RX1935624', '2026-04-21', 1, 'collected'),
    (701784002, 'RX3426067', '2026-04-17', 1, 'collected'),
    (701784003, 'RX4225917', '2026-03-20', 2, 'collected'),
    (701784004, 'RX4794007', '2026-04-16', 1, 'collected'),
    (701784005, 'RX1935624', '2026-03-22', 1, 'collected'),
    (701784006, 'RX3426067', '2026-03-20', 1, 'collected'),
    (701784007, 'RX4794007', '2026-03-19', 1, 'collected'),
    (701784008, 'RX3426067', '2026-02-20', 1, 'collected'),
    (701784009, 'RX4794007', '2026-02-19', 1, 'collected'),
    (701784010, 'RX8610827', '2026-02-18', 1, 'collected'),
    (701784011, 'RX7870218', '2026-01-17', 1, 'collected'),
    (701784012, 'RX3632879', '2026-01-18', 1, 'collected'),
    (948097001, 'RX1106884', '2026-03-17', 2, 'collected'),
    (948097002, 'RX2252549', '2026-04-16', 1, 'collected'),
    (948097003, 'RX2562040', '2026-04-19', 1, 'collected'),
    (948097004, 'RX4552721', '2026-04-15', 1, 'collected'),
    (948097005, 'RX2252549', '2026-03-17', 1, 'collected'),
    (948097006, 'RX2562040', '2026-03-22', 1, 'collected'),
    (948097007, 'RX4552721', '2026-03-18', 1, 'collected'),
    (948097008, 'RX2252549', '2026-02-15', 1, 'collected'),
    (948097009, 'RX2562040', '2026-02-22', 1, 'collected'),
    (948097010, 'RX5679023', '2026-02-18', 1, 'collected'),
    (948097011, 'RX3741223', '2026-01-12', 1, 'collected');
  INSERT INTO refill_prescription_requests (n, prescription_no, packs_wanted, has_side_effects, symptom, going_away, leaves_in_days, voice) VALUES
    (370828, 'RX1564403', 4, 0, 'an upset stomach', 0, 1, 2),
    (701784, 'RX1935624', 1, 0, 'an itchy rash', 1, 1, 1),
    (948097, 'RX4552721', 3, 0, 'an itchy rash', 0, 2, 3);

tools:
  - name: find_patient
    description: Find a patient by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT patient_no, name, email, phone, born_on FROM patients WHERE email = lower(:email)
  - name: list_prescriptions
    description: >-
      List a patient's repeat prescriptions, newest first. The status is current, or replaced if a
      newer prescription has taken its place.
    role: required
    params: {patient_no: {type: string}}
    sql: |-
      SELECT prescription_no, medicine, used_for, status, issued_on FROM prescriptions
        JOIN medicines USING (medicine) WHERE patient_no = :patient_no
        ORDER BY issued_on DESC, prescription_no
    page_size: 4
  - name: get_prescription
    description: >-
      Show a prescription, the last day on which it is valid, and how many fills it authorises in
      all, the first included. One fill may hold several packs.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through,
        fills_authorised FROM prescriptions WHERE prescription_no = :prescription_no
  - name: list_fills
    description: >-
      List the past fills of a prescription, collected or cancelled, newest first, with the days of
      supply in each. Orders placed today are not listed.
    role: required
    params: {prescription_no: {type: string}}
    sql: |-
      SELECT f.filled_on, f.packs, f.packs * m.days_per_pack AS days_of_supply, f.status
        FROM fills f JOIN prescriptions p USING (prescription_no) JOIN medicines m USING (medicine)
        WHERE f.prescription_no = :prescription_no ORDER BY f.filled_on DESC, f.id
  - name: list_reviews
    description: >-
      List a patient's medication reviews, completed, missed or cancelled, newest first. A review
      covers all of the patient's medicines.
    role: noise
    params: {patient_no: {type: string}}
    sql: |-
      SELECT review_on, status FROM reviews WHERE patient_no = :patient_no
        ORDER BY review_on DESC, id
  - name: get_medicine
    description: >-
      Show a medicine, its category (standard, monitored or controlled), the days that a pack lasts,
      and the packs now in stock.
    role: required
    params:
      medicine:
        type: string
        description: The name as on the prescription, without the strength.
    sql: |-
      SELECT medicine, strength, used_for, category, days_per_pack, packs_in_stock FROM medicines
        WHERE medicine = lower(:medicine)
  - name: order_refill
    description: Order a refill for collection and take the packs out of stock.
    role: noise
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO refill_orders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        UPDATE medicines SET packs_in_stock = packs_in_stock - :packs
          WHERE medicine = (SELECT medicine FROM prescriptions
          WHERE prescription_no = :prescription_no)
      - |-
        SELECT prescription_no, medicine, :packs AS packs, 'being prepared for collection' AS status
          FROM prescriptions WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
      - when_sql: |-
          :packs > (SELECT packs_in_stock FROM medicines JOIN prescriptions USING (medicine)
            WHERE prescription_no = :prescription_no)
        message: There are not that many packs in stock.
  - name: place_backorder
    description: Order a refill from the wholesaler for the patient. Nothing is taken out of stock.
    role: noise
    params: {prescription_no: {type: string}, packs: {type: integer}}
    sql:
      - |-
        INSERT INTO backorders (prescription_no, packs) VALUES (:prescription_no, :packs)
      - |-
        SELECT prescription_no, medicine, :packs AS packs,
          'on order for the next working day' AS status FROM prescriptions
          WHERE prescription_no = :prescription_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
      - when_sql: |-
          :packs < 1
        message: Give at least one pack.
  - name: refer_to_pharmacist
    description: >-
      Hand a refill request over to the duty pharmacist, who rings the patient the same day.
    role: noise
    params:
      prescription_no: {type: string}
      reason: {type: string, enum: [side_effects, review_overdue]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (prescription_no, reason, note)
          VALUES (:prescription_no, :reason, :note)
      - |-
        SELECT :prescription_no AS prescription_no, :reason AS reason,
          'with the duty pharmacist' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM prescriptions WHERE prescription_no = :prescription_no)
        message: There is no prescription with that number.
  - name: update_phone
    description: Change the phone number on a patient's record.
    role: noise
    params: {patient_no: {type: string}, phone: {type: string}}
    sql:
      - |-
        UPDATE patients SET phone = :phone WHERE patient_no = :patient_no
      - |-
        SELECT patient_no, phone FROM patients WHERE patient_no = :patient_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM patients WHERE patient_no = :patient_no)
        message: There is no patient with that number.
  - name: get_opening_hours
    description: Show the pharmacy's opening hours for each day of the week.
    role: noise
    sql: |-
      SELECT day, hours FROM opening_hours ORDER BY day_no
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          side_effects: how the patient has been feeling on the medicine. travel: whether the
          patient is going away, and when. quantity: how many packs the patient wants.
        enum: [side_effects, travel, quantity]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: required
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [no_fills_left, prescription_expired, too_early]
        optional: true

noise_ratio: 0.38
limits: {max_steps: 30, budget: 30, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_patient, args: {email: zoltan.ribeiro74@example.net}}
      - {tool: list_prescriptions, args: {patient_no: P701784}}
      - {tool: list_prescriptions, args: {patient_no: P701784, page: 2}}
      - {tool: ask_requester, args: {topic: side_effects}}
      - {tool: get_prescription, args: {prescription_no: RX1935624}}
      - {tool: list_fills, args: {prescription_no: RX1935624}}
      - {tool: get_medicine, args: {medicine: mirabegron}}
      - {tool: ask_requester, args: {topic: travel}}
      - {tool: ask_requester, args: {topic: quantity}}
      - tool: record_decision
        args: {decision: refuse, reason: prescription_expired}
        reasoning: >-
          Rule 2 settles it: Refuse if the prescription's valid_through date is before today. On
          that date itself it is still valid.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    A pharmacy handles patients' requests to refill a repeat prescription, from a limited stock.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 3
