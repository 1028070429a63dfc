# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: pharmacy-refill-desk-5ddfcb
complexity: easy

provenance:
  scenario: >-
    A pharmacy handles patients' requests to refill a repeat prescription, from a limited stock.
  model: model-written
  prompt_version: "17825668"

name: pharmacy-refill-desk
title: The repeat prescription desk of a pharmacy
domain: healthcare
tags: [pharmacy, prescriptions, stock]

seed_sql: |-
  CREATE TABLE medicines (medicine TEXT PRIMARY KEY, strength TEXT NOT NULL,
    used_for TEXT NOT NULL, category TEXT NOT NULL, days_per_pack INTEGER NOT NULL,
    packs_in_stock INTEGER NOT NULL);
  INSERT INTO medicines VALUES ('atorvastatin', '20 mg', 'cholesterol', 'standard', 28, 110),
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
  CREATE TABLE opening_hours (day_no INTEGER PRIMARY KEY, day TEXT NOT NULL,
    hours TEXT NOT NULL);
  INSERT INTO opening_hours VALUES (1, 'Monday', '08:30-18:30'),
    (2, 'Tuesday', '08:30-18:30'), (3, 'Wednesday', '08:30-18:30'),
    (4, 'Thursday', '08:30-20:00'), (5, 'Friday', '08:30-18:30'),
    (6, 'Saturday', '09:00-13:00'), (7, 'Sunday', 'closed');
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

data_sql: |-
  INSERT INTO patients VALUES ('P' || :n, fake('me', 'name'), lower(fake('me', 'email')),
    fake('me', 'phone'), date(:today, '-' || roll('age', 11000, 31000) || ' days'));
  INSERT INTO reviews (patient_no, review_on, status)
    VALUES ('P' || :n, date(:today,
    '-' || (CASE WHEN chance('review edge', 25) THEN :review_days + pick('review offset', -1,
    0, 1, 2) WHEN chance('review late', 18) THEN :review_days + roll('review over', 10, 150)
    ELSE roll('review recent', 30, :review_days - 10) END) || ' days'), 'completed');
  INSERT INTO reviews (patient_no, review_on, status)
    SELECT patient_no, date(review_on, '-' || roll('older review gap', 170, 400) || ' days'),
    'completed' FROM reviews WHERE patient_no = 'P' || :n AND chance('older review', 50);
  INSERT INTO reviews (patient_no, review_on, status)
    SELECT 'P' || :n, date(:today, '-' || roll('unheld review day', 3, 25) || ' days'),
    pick('unheld review status', 'missed', 'cancelled') WHERE chance('unheld review', 30);
  INSERT INTO prescriptions SELECT 'RX' || roll('rx' || medicine, 1000000, 9999999),
    'P' || :n, medicine, 'Dr ' || fake('doctor', 'family'), 'current', :today,
    date(:today, (CASE WHEN chance('expiry edge' || medicine,
    18) THEN pick('expiry offset' || medicine, -5, -1, 0, 0, 1, 2)
    ELSE roll('expiry' || medicine, 20, 170) END) || ' days'), 1 FROM medicines
    ORDER BY roll('order' || medicine, 1, 1000000), medicine LIMIT roll('prescriptions', 2, 4);
  INSERT INTO fills (prescription_no, filled_on, packs, status)
    SELECT prescription_no, date(:today, (days_left - i * packs * days_per_pack) || ' days'),
    packs, 'collected' FROM (SELECT p.prescription_no, m.days_per_pack, CASE
    WHEN m.category = 'controlled' THEN 1
    ELSE pick('packs' || p.medicine, 1, 1, 2) END AS packs, CASE
    WHEN chance('supply edge' || p.medicine,
    25) THEN :early_days + pick('supply offset' || p.medicine, -1, 0, 0, 1)
    WHEN chance('supply early' || p.medicine,
    20) THEN :early_days + roll('supply extra' || p.medicine, 2, 9)
    ELSE roll('supply left' || p.medicine, -3, :early_days - 2) END AS days_left,
    roll('fill count' || p.medicine, 1, 3) AS fill_count FROM prescriptions p
    JOIN medicines m USING (medicine) WHERE p.patient_no = 'P' || :n)
    JOIN series ON i <= fill_count;
  UPDATE prescriptions SET issued_on = date((SELECT MIN(f.filled_on) FROM fills f
    WHERE f.prescription_no = prescriptions.prescription_no),
    '-' || roll('issued' || medicine, 0, 5) || ' days'),
    fills_authorised = (SELECT COUNT(*) FROM fills f
    WHERE f.prescription_no = prescriptions.prescription_no) + CASE
    WHEN chance('used up' || medicine, 7) THEN 0
    ELSE pick('fills spare' || medicine, 1, 1, 2, 3, 4) END WHERE patient_no = 'P' || :n;
  INSERT INTO fills (prescription_no, filled_on, packs, status)
    SELECT prescription_no, date(:today,
    '-' || roll('cancelled day' || medicine, 1, 7) || ' days'), 1, 'cancelled'
    FROM prescriptions WHERE patient_no = 'P' || :n AND valid_through >= :today
    AND fills_authorised > (SELECT COUNT(*) FROM fills f
    WHERE f.prescription_no = prescriptions.prescription_no AND f.status = 'collected')
    AND chance('cancelled fill' || medicine, 20);
  INSERT INTO prescriptions SELECT 'RX' || roll('old rx' || medicine, 1000000, 9999999),
    patient_no, medicine, prescriber, 'replaced',
    date(issued_on, '-' || roll('old issued' || medicine, 30, 40) || ' days'),
    date(issued_on, roll('old expiry' || medicine, 30, 140) || ' days'),
    roll('old fills' || medicine, 2, 6) FROM prescriptions
    WHERE patient_no = 'P' || :n AND status = 'current' AND chance('has old' || medicine, 25);
  INSERT INTO fills (prescription_no, filled_on, packs, status)
    SELECT prescription_no, date(issued_on,
    roll('old collected' || medicine, 0, 3) || ' days'), 1, 'collected' FROM prescriptions
    WHERE patient_no = 'P' || :n AND status = 'replaced';

today: "2026-05-12"

brief: >-
  You work at the repeat prescription desk of Alder Lane Pharmacy and handle patients' messages
  about refills. All patients draw on the same limited stock, which is counted in whole packs. You
  give no medical advice: clinical questions belong to the duty pharmacist. Amounts are in pounds,
  and any charge is settled at the counter, not by you.

parameters: {early_days: [5, 7, 10], review_days: [180, 270, 365], max_packs: [2, 3]}

topics:
  side_effects: how the patient has been feeling on the medicine
  travel: whether the patient is going away, and when
  quantity: how many packs the patient wants

tools:
  - name: find_patient
    description: Find a patient by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT patient_no, name, email, phone, born_on FROM patients WHERE email = lower(:email)
  - name: list_prescriptions
    description: >-
      List a patient's repeat prescriptions, newest first. The status is current, or replaced if a
      newer prescription has taken its place.
    params:
      - {name: patient_no, type: string}
    sql: |-
      SELECT prescription_no, medicine, used_for, status, issued_on FROM prescriptions
        JOIN medicines USING (medicine) WHERE patient_no = :patient_no
        ORDER BY issued_on DESC, prescription_no
    page_size: 4
  - name: get_prescription
    description: >-
      Show a prescription, the last day on which it is valid, and how many fills it authorises in
      all, the first included. One fill may hold several packs.
    params:
      - {name: prescription_no, type: string}
    sql: |-
      SELECT prescription_no, patient_no, medicine, prescriber, status, issued_on, valid_through,
        fills_authorised FROM prescriptions WHERE prescription_no = :prescription_no
  - name: list_fills
    description: >-
      List the past fills of a prescription, collected or cancelled, newest first, with the days of
      supply in each. Orders placed today are not listed.
    params:
      - {name: prescription_no, type: string}
    sql: |-
      SELECT f.filled_on, f.packs, f.packs * m.days_per_pack AS days_of_supply, f.status
        FROM fills f JOIN prescriptions p USING (prescription_no) JOIN medicines m USING (medicine)
        WHERE f.prescription_no = :prescription_no ORDER BY f.filled_on DESC, f.id
  - name: list_reviews
    description: >-
      List a patient's medication reviews, completed, missed or cancelled, newest first. A review
      covers all of the patient's medicines.
    params:
      - {name: patient_no, type: string}
    sql: |-
      SELECT review_on, status FROM reviews WHERE patient_no = :patient_no
        ORDER BY review_on DESC, id
  - name: get_medicine
    description: >-
      Show a medicine, its category (standard, monitored or controlled), the days that a pack lasts,
      and the packs now in stock.
    params:
      - name: medicine
        type: string
        description: The name as on the prescription, without the strength.
    sql: |-
      SELECT medicine, strength, used_for, category, days_per_pack, packs_in_stock FROM medicines
        WHERE medicine = lower(:medicine)
  - name: order_refill
    description: Order a refill for collection and take the packs out of stock.
    params:
      - {name: prescription_no, type: string}
      - {name: packs, type: integer}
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
    params:
      - {name: prescription_no, type: string}
      - {name: packs, type: integer}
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
    params:
      - {name: prescription_no, type: string}
      - {name: reason, type: string, enum: [side_effects, review_overdue]}
      - {name: note, type: string, free: true}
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
    params:
      - {name: patient_no, type: string}
      - {name: phone, type: string}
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
    sql: |-
      SELECT day, hours FROM opening_hours ORDER BY day_no

notices:
  - title: Early refills at the Harbour Road branch
    text: >-
      For Harbour Road staff only, not for Alder Lane. Refills there may be ordered up to 21 days
      before the last supply runs out, whether or not the patient is travelling.
  - title: Refills for care homes
    text: >-
      For the care home team only. Residents' medicines are refilled in trays every four weeks, and
      the home's nurse reports any side effects. This does not cover patients who write to the
      repeat prescription desk.
  - title: Short stock in winter 2024/25 (withdrawn)
    text: >-
      This notice ended on 31 March 2025. While it was in force, every refill was limited to one
      pack, and no backorders were taken.
  - title: Repeat prescriptions for animals
    text: >-
      For veterinary prescriptions only. Up to six packs may be supplied at once, and the vet's
      practice keeps track of reviews. None of this applies to medicines for people.
  - title: Expired prescriptions out of hours
    text: >-
      For pharmacists of the regional night service only. They may supply five days of a medicine on
      an expired prescription after interviewing the patient. The repeat prescription desk is not
      part of this service.
  - title: Part supplies by post
    text: >-
      For the mail order warehouse only. If its stock does not cover a refill, it posts the packs
      that it has and sends the rest later. Refills collected at Alder Lane are not covered by this
      notice.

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
          Refuse if the prescription's valid_through date is before today. On that date itself it is
          still valid.
        when: "days_past_validity > 0"
        decision: refuse
        reason: prescription_expired
      - id: fills_used_up
        text: >-
          Refuse if the prescription already has as many collected fills as it authorises, or more.
          Count fills, not packs, and leave out cancelled fills and those of other prescriptions.
        when: "fills_left <= 0"
        decision: refuse
        reason: no_fills_left
      - id: review_overdue
        text: >-
          Refer the request if the medicine is monitored or controlled and the patient's latest
          completed review was more than {review_days} days before today. Missed and cancelled
          reviews do not count.
        when: "category IN ('monitored', 'controlled') AND days_since_review > review_days"
        decision: refer
        reason: review_overdue
      - id: too_early
        text: >-
          The patient's run-out date is the filled_on date of the prescription's latest collected
          fill plus that fill's days of supply; earlier fills add nothing. Refuse if the run-out
          date is more than {early_days} days after today, unless the medicine is not controlled and
          the patient, when asked, is going away and leaves before the run-out date. Leaving on the
          run-out date itself does not count.
        when: >-
          days_left > early_days AND NOT (category <> 'controlled' AND going_away AND leaves_in_days
          < days_left)
        decision: refuse
        reason: too_early
      - id: pack_limit
        text: >-
          Supply at most 1 pack of a controlled medicine, and at most {max_packs} packs of any
          other. If the patient asks for more, cut the refill to that limit.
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
    tables_sql: |-
      CREATE TABLE refill_prescription_requests (n INTEGER PRIMARY KEY,
        prescription_no TEXT NOT NULL REFERENCES prescriptions, packs_wanted INTEGER NOT NULL,
        has_side_effects INTEGER NOT NULL, symptom TEXT NOT NULL, going_away INTEGER NOT NULL,
        leaves_in_days INTEGER NOT NULL, voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO refill_prescription_requests (n, prescription_no, packs_wanted,
        has_side_effects, symptom, going_away, leaves_in_days, voice)
        SELECT :n, prescription_no, pick('packs wanted', 1, 1, 1, 2, 2, :max_packs, :max_packs + 1,
        :max_packs + 1, :max_packs + 2), chance('side effects', 8),
        pick('symptom', 'headaches', 'an itchy rash', 'an upset stomach', 'muscle cramps'),
        chance('trip', CASE WHEN days_left > :early_days THEN 75 ELSE 20 END),
        MAX(1, CASE WHEN chance('trip edge', 28) THEN days_left + pick('trip offset', -1, -1, 0, 1)
        WHEN chance('trip before', 70) THEN roll('trip soon', 1, MAX(2, days_left - 2))
        ELSE days_left + roll('trip later', 3, 20) END), roll('voice', 1, 3)
        FROM (SELECT p.prescription_no, m.category,
        CAST(julianday(f.filled_on) - julianday(:today) AS INTEGER) + f.packs * m.days_per_pack AS
        days_left FROM prescriptions p JOIN medicines m ON m.medicine = p.medicine
        JOIN fills f ON f.id = (SELECT x.id FROM fills x
        WHERE x.prescription_no = p.prescription_no AND x.status = 'collected'
        ORDER BY x.filled_on DESC, x.id LIMIT 1)
        WHERE p.patient_no = 'P' || :n AND p.status = 'current')
        ORDER BY roll('which' || prescription_no, 1, 1000000) - CASE WHEN category = 'controlled'
        AND days_left > :early_days THEN 600000 WHEN days_left > :early_days THEN 60000 ELSE 0 END,
        prescription_no LIMIT 1;
    openings:
      - "Hello, {name} here ({email}). Could I have a refill of my {medicine}, please?"
      - "need more {medicine} pls. still got repeats left afaik. {email}"
      - >-
        Dear Sir or Madam, I should like to request a further supply of {medicine} {strength}, as
        prescribed by {prescriber}. My record is held under {email}. Yours faithfully, {name}
      - >-
        Hi there! I was sorting out the bathroom cabinet and it reminded me to reorder the medicine
        I take for my {used_for}. I never can spell it. Could you get some ready? It's {name}, and
        my email is {email}. Thanks ever so much!
      - "Refill: {medicine}. {name}, {email}."
      - >-
        I've given up on your phone line. All I want is my {medicine} refilled, and yes, there are
        repeats left on it. Look me up under {email}.
      - "hiya can u do my repeat, the one for my {used_for}. email is {email} thx"
      - >-
        Good morning. {prescriber} has me on something for my {used_for} and I would like to order
        some more of it. You have me as {name}, {email}.
      - >-
        Sorry to bother you, I'm not sure if this is the right place to ask. Can I reorder my
        {medicine} by message? If so, please go ahead. My email is {email}.
      - >-
        Between meetings, so briefly: please put through my {medicine} {strength} repeat. Account is
        {email}. {name}
      - >-
        This is {name}. My neighbour says I can write in instead of queueing. I would like more of
        what I take for my {used_for}, just that one and nothing else. The email I gave you is
        {email}. Thank you.
      - >-
        Hi, any chance of another lot of {medicine}? I'm fairly sure I haven't used up the
        prescription yet. You'll find me under {email}. Cheers, {name}
    answers:
      side_effects: >-
        CASE WHEN has_side_effects THEN CASE voice WHEN 1 THEN 'Not great, to be honest. It has
        started giving me ' || symptom || '.' WHEN 2 THEN 'It does its job, but lately I get ' ||
        symptom || ' after every dose. I never used to.' ELSE 'I don''t like to make a fuss, but I
        keep getting ' || symptom || ', and I''m sure it''s this medicine doing it.' END ELSE CASE
        voice WHEN 1 THEN 'Absolutely fine, it gives me no trouble at all.' WHEN 2 THEN 'The leaflet
        warns about ' || symptom || ', but I''ve had nothing like that, or anything else.' ELSE
        'Very well, thanks. It has always agreed with me and still does.' END END
      travel: >-
        CASE WHEN going_away THEN CASE voice WHEN 1 THEN 'Yes, I fly to Portugal on ' ||
        leaves_spoken || ' for a few weeks.' WHEN 2 THEN 'I''m off to stay with family for a month.
        My train is on ' || leaves_spoken || '.' ELSE 'We''ve a long holiday booked, as it happens.
        We set off on ' || leaves_spoken || '.' END ELSE CASE voice WHEN 1 THEN 'No, I have no trips
        planned.' WHEN 2 THEN 'My sister is off to Spain on ' || leaves_spoken || ', but I''m
        staying at home.' ELSE 'I wish! No, I''ll be here all spring and summer.' END END
      quantity: >-
        CASE voice WHEN 1 THEN packs_spoken || ', please.' WHEN 2 THEN 'Could you make it ' ||
        packs_spoken || ' this time?' ELSE 'I''d like ' || packs_spoken || ', if that''s all right.'
        END
    reads:
      - {tool: find_patient, args: {email: email}}
      - {tool: list_prescriptions, args: {patient_no: patient_no}}
      - {tool: ask_requester, args: {topic: "'side_effects'"}}
      - {tool: get_prescription, args: {prescription_no: prescription_no}}
      - {tool: list_fills, args: {prescription_no: prescription_no}}
      - {tool: get_medicine, args: {medicine: medicine}}
      - tool: list_reviews
        args: {patient_no: patient_no}
        when: category IN ('monitored', 'controlled')
      - {tool: ask_requester, args: {topic: "'travel'"}, when: "days_left > early_days"}
      - {tool: ask_requester, args: {topic: "'quantity'"}}

proofread: [pfab10e25cec]
